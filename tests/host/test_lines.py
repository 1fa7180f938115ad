import pytest

from voice_host._base.document import load
from voice_host._base.paths import configs_dir
from voice_host._host.lines import Lines
from voice_host._host.phrasing import scores_text
from voice_host._host.typed import typed_names

FILES = ("lines.yaml", "zahour-lines.yaml")


@pytest.mark.parametrize("brief", [False, True])
def test_every_variation_is_a_whole_sentence(brief):
    """A comma outside quotes would cut one in two."""
    lines = Lines(*FILES)
    lines.brief = brief
    for name in (name for file in FILES for name in load(configs_dir() / file).mapping()):
        for text in lines.variations(name):
            assert text[-1] in ".?!" and (text[0].isupper() or text[0] == "{"), name


def test_a_line_varies_and_a_name_stays_text():
    lines = Lines(*FILES)
    said = [lines("award", name="{field}", field="ovoce") for _ in range(10)]
    assert all("{field}" in text for text in said)
    assert all(said[n] != said[n + 1] for n in range(9))


@pytest.mark.parametrize("answer", ["Anna Bob", "Anna a Bob", " Anna; Bob, "])
def test_typed_names_are_parted_as_people_write_them(answer):
    assert typed_names(answer) == ["Anna", "Bob"]


def test_points_are_counted_in_correct_czech():
    scores = {"A": 0, "B": 1, "C": 2, "D": 5, "E": 22}
    assert scores_text(scores) == "E 22 bodů, D 5 bodů, C 2 body, B 1 bod, A 0 bodů"

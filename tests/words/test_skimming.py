"""Plain lexicons skip the YAML parser, and must read as if they had not."""

import pytest

from voice_host._base.document import load
from voice_host._base.errors import UserError
from voice_host._words.library import Library, parse_lexicon, read_lexicon


def outcome(read):
    try:
        return read()
    except UserError as error:
        return str(error)


def assert_read_as_yaml(path):
    assert outcome(lambda: read_lexicon(path)) == outcome(lambda: parse_lexicon(load(path), path))


def test_shipped_lexicons():
    for path in Library.shipped().paths():
        assert_read_as_yaml(path)


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"name: a\nentries:\n  - pes\n{rest}"
            for rest in (
                *(
                    "  - kos # pták\n",
                    "  - kos: pták\n",
                    "  - 'kos'\n",
                    "  - [kos]\n",
                    "  - kos  \n",
                ),
                *(
                    "  - kos\n    černý\n",
                    "\n  - kos",
                    "  -\n  - kos\n",
                    "stars: 2\n",
                    "  - &k kos\n",
                ),
                *("  - kos\u00a0černý\n", "  - kos\u2028černý\n", "  - Chile [čile, šile] | 007"),
            )
        ),
        'name: "a\nentries:\n  - pes\n',
        "{name: a,\nentries:\n  - pes\n",
        "name: a\nentries: []\nentries:\n  - pes\n",
        "name: a\n---\nentries:\n  - pes\n",
    ],
)
def test_odd_files(tmp_path, text):
    path = tmp_path / "a.yaml"
    path.write_text(text, encoding="utf-8")
    assert_read_as_yaml(path)

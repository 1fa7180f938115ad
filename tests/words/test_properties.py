"""Whatever a file holds, its readers give a result that reads back, or a clear error."""

from contextlib import suppress
from pathlib import Path

import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from voice_host._base.document import Node, parse
from voice_host._base.errors import UserError
from voice_host._base.text import tidy
from voice_host._base.textfile import decode
from voice_host._lexicon_tools.importing.draft import read_draft
from voice_host._lexicon_tools.importing.reading import Reading
from voice_host._lexicon_tools.splice import spliced
from voice_host._words.czech import key
from voice_host._words.entry import parse_entry, plain_entry
from voice_host._words.library import Library, parse_lexicon

LIBRARY = Library.shipped()
seeded = settings(
    max_examples=100, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)

PIECES = [
    *("kos", "Karel", "Čapek", "Ptáci", "slovo", "kategorie", "K", "IV.", "1.", "a)", "007", " a "),
    *("\n", "\n", "\n\n", " ", ", ", " - ", ": ", "# ", "- ", "  ", "{\\rtf1 ", "sep=", "atd."),
    *"\t;,|/()[]{}\"'•.:*&!…",
]
messes = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)
readings = st.builds(
    Reading,
    category=st.sampled_from([None, "pokus", "spisovatel"]),
    column=st.sampled_from([None, None, "2", "slovo"]),
    synonyms=st.booleans(),
    verbatim=st.sampled_from([False, False, True]),
    all=st.sampled_from([False, False, True]),
)
WORDS = ["kos", "káně", "medvěd hnědý", "žába", "ťuhýk", "čmelák", "úhoř", "chroust"]


@seeded
@given(messes, readings, st.sampled_from(["a.txt", "a.txt", "a.yaml", "a.json"]))
def test_any_list_gives_entries_or_a_message(text, reading, name):
    with suppress(UserError):
        for addition in read_draft(text.encode(), name, LIBRARY, reading).additions:
            assert addition.entries
            for entry in addition.entries:
                assert parse_entry(Node(str(entry), "")) == entry


@seeded
@given(
    words=st.lists(st.sampled_from(WORDS), min_size=2, unique=True),
    title=st.sampled_from(["", "Naše zvířata\n", "Seznam na pátek:\n\n", "slovo\n"]),
    marker=st.sampled_from(["", "{}. ", "{})", "•\t", "- ", "  "]),
    note=st.sampled_from(["", " (viz str. 3, dole)", " – umět", ",", ";"]),
    end=st.sampled_from(["\n", "\r\n", "\n\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1250"]),
)
def test_decoration_never_changes_the_words(words, title, marker, note, end, encoding):
    text = title + end.join(marker.format(n) + word + note for n, word in enumerate(words, 1))
    [addition] = read_draft(text.encode(encoding), "a.txt", LIBRARY, Reading("pokus")).additions
    assert [entry.name for entry in addition.entries] == words


@seeded
@given(st.text(st.characters(codec="utf-8", exclude_characters="\ufeff")))
def test_utf8_is_always_read_as_utf8(text):
    assert decode(text.encode()) == text


@seeded
@given(messes)
def test_any_yaml_gives_a_tree_or_a_message(text):
    with suppress(UserError):
        assert isinstance(parse(text, "f").value, str | list | dict)


texts = st.one_of(messes, st.text(st.characters(codec="utf-8"))).map(tidy).filter(key)


@seeded
@given(st.lists(texts, min_size=1), st.sampled_from(["", "entries: [a]\n", "entries:\n- a # b\n"]))
def test_what_is_written_reads_back(words, start):
    old = [plain_entry("a")] if start else []
    text = spliced(f"name: x\n{start}", old, {}, list(map(plain_entry, words)))
    expected = sorted(words + ["a"] * len(old))
    nodes = parse_lexicon(parse(text, "f"), Path("f")).entry_nodes
    assert sorted(node.text() for node in nodes) == expected
    assert sorted(yaml.safe_load(text)["entries"]) == expected

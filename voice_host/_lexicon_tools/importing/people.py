"""People go by surname, so "Karel Čapek" is entered as "Čapek"."""

import re
from collections.abc import Sequence
from itertools import takewhile

from voice_host._lexicon_tools.importing.known import Known, stems
from voice_host._words.czech import key
from voice_host._words.entry import Entry, Form
from voice_host._words.names import holds_people

_DEGREE = re.compile(
    r"\b(?:Mgr|Ing|Bc|prof|doc|[A-Za-z]{0,4}[Dd]r|sv)\. ?|,? (?:ml|st|[JS]r|Ph\.D|CSc)\.?$"
)
_INITIAL = re.compile(r"(?:\w|Ch|Fr)\.")
_NUMERAL = re.compile(r"[IVX]+\.|[IVX]{2,}|\d+\.?")
# Words in a category's name. "Marie Terezie" is no Mrs Terezie, and "Anna Karenina" is a book.
_BY_GIVEN_NAME = {"cisar", "knize", "kral", "kralovna", "panovnik", "papez", "svetec", "vladce"}
_BY_WHOLE_NAME = {
    *("dilo", "film", "hrdina", "kapela", "kniha", "krestni", "opera", "pisen", "pohadka"),
    *("postava", "rod", "roman", "serial", "skupina", "ulice"),
}
_PARTICLES = {"van", "von", "de", "da", "di", "del", "der", "du", "la", "le", "ben", "bin"}


def is_of_people(known: Known, texts: Sequence[str]) -> bool:
    """By the category's name or, for a new kind of category, by most of its words."""
    if stems(known.category.name) & _BY_WHOLE_NAME:
        return False
    if holds_people(known.category.name):
        return True
    names = [text for text in texts[:200] if " " in text and _looks_like_person(text, known)]
    return 2 * len(names) > len(texts[:200]) and len(names) > 1 and not known.is_shipped


def _looks_like_person(text: str, known: Known) -> bool:
    words = _words(text)
    capitalised = len(words) > 1 and all(w[0].isupper() or w in _PARTICLES for w in words)
    return capitalised and any(_is_given(word, known) for word in (words[0], words[-1]))


def _words(text: str) -> list[str]:
    return _DEGREE.sub("", text).replace(".", ". ").replace(",", " ").split()


def _is_given(word: str, known: Known) -> bool:
    return bool(_INITIAL.fullmatch(word)) or known.is_given_name(word)


def is_surname_first(pieces: Sequence[str], known: Known) -> bool:
    """As in a register: "Čapek, Karel"."""
    if len(pieces) != 2 or not pieces[0][:1].isupper() or known.is_given_name(pieces[0]):
        return False
    return all(_is_given(word, known) for word in _words(pieces[1]) or [""])


def by_surname(entries: Sequence[Entry], known: Known) -> list[Entry]:
    names = [words for entry in entries if len(words := _words(entry.name)) > 1]
    # One order holds for a whole list, which settles "Pavel Petr".
    surname_first = sum(_is_given(n[-1], known) - _is_given(n[0], known) for n in names) > 0
    rulers = bool(stems(known.category.name) & _BY_GIVEN_NAME)

    def forms(form: Form) -> list[Form]:
        words = _words(form.text)
        if len(words) < 2 or form.sounds or known.in_category(form.text):
            return [form]
        if known.is_given_name(words[0]) and any(map(_NUMERAL.fullmatch, words[1:2] + words[-1:])):
            return [form]  # "Karel IV."
        if any(word[0].islower() and word not in _PARTICLES for word in words[1:]):
            # "Jan Žižka z Trocnova" has a surname, and "Jiří z Poděbrad" has none.
            words = list(takewhile(lambda word: word[0].isupper(), words))
            if len(words) < 2 or not _is_given(words[0], known) or _is_given(words[-1], known):
                return [form]
        given = [_is_given(word, known) for word in words]
        backwards = given[-1] and (surname_first if given[0] else not known.in_category(words[-1]))
        surname = words[0] if backwards else words[-1]
        if rulers and not known.in_category(surname):
            return [form]
        start = next((n for n, word in enumerate(words) if word in _PARTICLES), None)
        texts = [surname] if start is None or backwards else [surname, " ".join(words[start:])]
        return [Form(text, key(text)) for text in texts]

    lists = ([new for form in entry.forms for new in forms(form)] for entry in entries)
    return [Entry(tuple(found[:1])).merged(Entry(tuple(found))) for found in lists]

"""Finds the entries in one line or cell: a series, synonyms, and a word with a note."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from voice_host._base.document import Node
from voice_host._lexicon_tools.adding import MAX_FORM
from voice_host._lexicon_tools.importing.known import Known
from voice_host._lexicon_tools.importing.markers import BULLETS
from voice_host._lexicon_tools.importing.people import is_surname_first
from voice_host._lexicon_tools.importing.reading import (
    EVERY_CELL,
    SYNONYMS,
    VERBATIM,
    LeftOut,
    Reading,
    UnclearError,
)
from voice_host._lexicon_tools.importing.table import MAX_ROWS, too_long
from voice_host._words.czech import first_letter, key
from voice_host._words.foreign import articles
from voice_host._words.grammar import is_word

NOTE = "poznámka"
OVERLONG = f"přes {MAX_FORM} znaků"

_BRACKETS = re.compile(r" ?\([^()]*\)?| ?\[\d+\]")  # the second is a footnote's mark
_NOTE = re.compile(
    r" (?:[-–—=→]+|[-=]>|#|//) | ?(?:[=→]|\.{3,}|…) ?(?=\w)|: |(?<=[a-zá-ž])(?: [-–]|[-–] |—)(?=\w)"
)
_DIVIDED = re.compile(r"[,;•]| \(| [-–—=|/] |: ")
_CODE = re.compile(r"""[{}]|\[['"]""")
_COMMA = re.compile(r"(?:[,;]|(?<= )[•·])(?![^\[\]]{0,200}\])")
_NUMBER_WITHIN = re.compile(rf",? (?:\d{{1,3}}[.)] ?|[b-z]\) ?|(?![-–—>→])[{BULLETS}] )(?=[^\W\d])")
_AND = re.compile(r" (?:a|i|nebo|and) ")
_ETC = re.compile(r"(?:^| )(?:atd|apod|aj|a další|a tak dále|etc)\W*$")
_COUNT = re.compile(r" \d[\d .,]*%?$")
_KEEPS_DOT = re.compile(r"(?:\b[IVX]+|\b[A-ZČŘŠŽ]|\d|\.\w{1,2}|\b(?:ml|st))\.$")
_FEMININE = re.compile(r"(\w{3,}) ?(?:/ ?-?|\(-?)(ka|čka|kyně|yně|ice|nice|ová|á)\)?(?!\w)")
_QUOTES = "\"„“”‚‘’'«»"
_SURELY_A_SERIES = 5
_MOST_WORDS = 3  # in the only cell of a file; more are a list with no separators


class Cells:
    def __init__(self, known: Known, reading: Reading, left_out: list[LeftOut]) -> None:
        self._known = known
        self._reading = reading
        self._left_out = left_out
        self._notes_are_usual = False

    def words(self, cells: Sequence[Node]) -> Iterator[Node]:
        """Each as a lexicon writes an entry."""
        texts = [cell.text() for cell in cells]
        counted = len(texts) > 2 and all(_COUNT.search(text[-30:]) for text in texts)
        series = sum("," in text or ";" in text for text in texts)
        noted = sum(bool(_NOTE.search(text[:MAX_FORM])) for text in texts[:50])
        self._notes_are_usual = noted > max(2, 0.8 * len(texts[:50]))
        for n, (cell, text) in enumerate(zip(cells, texts, strict=True)):
            if len(text) > MAX_FORM and not _DIVIDED.search(text[: MAX_FORM + 3]):
                self._leave(cell, text, OVERLONG)
                continue
            if text.count(",") + text.count(";") > MAX_ROWS:
                raise too_long(cell.source)
            wrapped = text.endswith((",", ";")) or (n > 0 and texts[n - 1].endswith(","))
            is_series = len(cells) == 1 or self._reading.all or wrapped
            if len(cells) == 1:
                self._refuse_unseparated(cell, text)
            text = _COUNT.sub("", text) if counted and not self._known.entries(text) else text
            for word in self._line(cell, text, is_series, among_series=2 * series > len(texts)):
                if len(max(word.split("|"), key=len)) > MAX_FORM:
                    self._leave(cell, word, OVERLONG)
                elif _CODE.search(word):
                    raise UnclearError(cell, f"„{word}“ nevypadá jako slovo.", [VERBATIM])
                elif key(word):
                    yield replace(cell, value=word)

    def _leave(self, cell: Node, text: str, why: str = NOTE) -> None:
        self._left_out.append(LeftOut(cell.line, text.strip(), why))

    def _line(self, cell: Node, text: str, is_series: bool, among_series: bool) -> list[str]:
        if text.replace(" ", "").isalpha() and text.count(" ") < 2:
            return [self._without_article(text)]
        text = _unquoted(text)
        if whole := self._as_known(text):
            return [whole]
        text = _FEMININE.sub(_both_genders, text)
        text = self._without_brackets(cell, text)
        text, numbered = _NUMBER_WITHIN.subn(", ", text) if is_series else (text, 0)
        if not (is_series and len(_NOTE.findall(text)) > 1):
            text = self._without_note(cell, text)
        pieces = [p for piece in _COMMA.split(text) if (p := _bare(_ETC.sub("", piece.strip())))]
        if is_surname_first(pieces, self._known):
            return [f"{pieces[1]} {pieces[0]}"]
        if len(pieces) > 1 and sum(p.count(" ") > _MOST_WORDS for p in pieces) * 2 > len(pieces):
            self._leave(cell, text, OVERLONG if len(text) > MAX_FORM else "věta")
            return []
        last = pieces[-1:]
        if len(pieces) > 1 or (last and is_series):
            last = self._split_at_and(last[0], sure=len(pieces) > 1)
        is_series = is_series or bool(numbered) or len(last) > 1
        words = [self._word(cell, piece) for piece in (*pieces[:-1], *last)]
        if len(words) == 1 and is_series and words[0].count(" | ") > 1 and "|" not in text:
            words = words[0].split(" | ")  # "kos / káně / kavka" is the whole list
        if len(words) < 2 or (is_series and not self._reading.synonyms):
            return words
        if self._reading.synonyms or self._known.are_one_entry(words):
            return [" | ".join(words)]
        if len(words) >= _SURELY_A_SERIES or (among_series and self._are_distinct(words)):
            return words
        raise UnclearError(
            cell,
            f"nepoznám, zda je „{text}“ více slov, nebo jedno heslo a jeho další tvary.",
            [EVERY_CELL, SYNONYMS, VERBATIM],
        )

    def _as_known(self, text: str) -> str | None:
        """A title or name with marks of its own: "AC/DC", "Frýdek - Místek", "Karel IV."."""
        if len(text) > MAX_FORM or "|" in text or "[" in text or "(" in text:
            return None
        spelling = self._known.spelling(text)
        if spelling and spelling.replace(" ", "").isalpha():
            return text if key(text) == text.casefold() else None
        return spelling

    def _are_distinct(self, words: Sequence[str]) -> bool:
        if len(set(map(first_letter, words))) == 1 and len(words) > 2:
            return True
        return all(self._known.entries(word) for word in words)

    def _without_brackets(self, cell: Node, text: str) -> str:
        for note in _BRACKETS.findall(text):
            self._leave(cell, note)
        return _BRACKETS.sub("", text).strip()

    def _without_note(self, cell: Node, text: str) -> str:
        if not (mark := _NOTE.search(text, 1)) or self._as_known(text):
            return text
        word, note = text[: mark.start()], text[mark.end() :]
        is_name = word[0].isupper() and note[:1].isupper() and not self._notes_are_usual
        if is_name and not (
            self._known.entries(word) or self._known.is_given_name(word.split()[0])
        ):
            raise UnclearError(
                cell,
                f"nepoznám, zda je „{note}“ poznámka, nebo část názvu. Poznámku dejte do závorky.",
                [VERBATIM],
            )
        self._leave(cell, note)
        return word

    def _split_at_and(self, text: str, sure: bool) -> list[str]:
        """ "káně a kavka" ends a series, but "Bosna a Hercegovina" is one word in it."""
        if len(text) > 2 * MAX_FORM or not _AND.search(text) or self._known.entries(text):
            return [text]
        splits = [[text[: m.start()], text[m.end() :]] for m in _AND.finditer(text)]
        best = max(splits, key=lambda halves: sum(bool(self._known.entries(h)) for h in halves))
        common = text.islower() and all(map(self._known.entries, best))
        people = all(" " in half and self._known.is_given_name(half.split()[0]) for half in best)
        return (
            best if sure or common or people or all(map(self._known.in_category, best)) else [text]
        )

    def _word(self, cell: Node, text: str) -> str:
        run_on = text.count(" ") > 1 and text.islower() and not self._known.entries(text)
        if run_on and all(self._known.entries(word) for word in text.split()):
            raise _unseparated(cell)
        if whole := (None if text.replace(" ", "").isalpha() else self._as_known(text)):
            return whole
        text = _bare(self._without_note(cell, text))
        parts = [part.strip() for part in re.split(r"[/\\]|(?<=\w{3}) nebo (?=\w+$)", text)]
        if len(parts) == 2 and parts[0].islower() and (parts[1].isupper() or not parts[1]):
            self._leave(cell, parts.pop())  # a spelling dictionary's flags
        elif len(parts) == 3 and not parts[2]:
            self._leave(cell, parts[1])  # "kos /černý/", as on a typewriter
            parts = parts[:1]
        if all(len(part) > 2 for part in parts) or len(parts) == 1:
            return " | ".join(map(self._without_article, parts))
        return text

    def _without_article(self, text: str) -> str:
        """ "der Hund" goes by H."""
        for article in articles(self._known.category.language):
            start = article + " " * article[-1].isalpha()
            if text.startswith(start) and key(text[len(start) :]):
                return text[len(start) :]
        return text

    def _refuse_unseparated(self, cell: Node, text: str) -> None:
        words = text.split()
        plain = len(words) > _MOST_WORDS and all(map(str.isalpha, words))
        if plain and not (self._reading.all or _AND.search(text)) and not self._known.entries(text):
            raise _unseparated(cell)


def _unseparated(cell: Node) -> UnclearError:
    doubt = "nepoznám, zda je to jedno heslo, nebo více slov. Oddělte slova čárkami."
    return UnclearError(cell, doubt, [VERBATIM])


def _both_genders(found: re.Match[str]) -> str:
    """ "učitel/ka" and "herec/čka", where the ending replaces up to three letters."""
    word, ending = found.groups()
    stems = (word[: len(word) - cut] for cut in range(4))
    feminine = next((stem + ending for stem in stems if is_word((stem + ending).lower())), None)
    return f"{word} | {feminine}" if feminine else word


def _unquoted(text: str) -> str:
    inner = text[1:-1]
    enclosed = len(text) > 2 and text[0] in _QUOTES and text[-1] in _QUOTES
    return inner.replace('""', '"') if enclosed and '"' not in inner.replace('""', "") else text


def _bare(text: str) -> str:
    """Without the quotes and the full stop that belong to the list."""
    text = _unquoted(text.strip().rstrip("…*"))
    return text if _KEEPS_DOT.search(text[-8:]) else _unquoted(text.rstrip(". "))

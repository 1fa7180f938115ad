"""Finds the words in a list or spreadsheet, or says why it cannot tell."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from voice_host._base.document import Node
from voice_host._base.errors import UserError
from voice_host._base.textfile import read_text
from voice_host._lexicon_tools.table import Row, read_rows
from voice_host._words.category import name_key
from voice_host._words.czech import key, without_accents

_WORD_HEADINGS = {
    *("slovo", "slova", "slovicko", "slovicka", "heslo", "hesla", "vyraz", "vyrazy"),
    *("odpoved", "odpovedi", "polozka", "polozky", "word", "words", "entry", "entries"),
}
_NAME_HEADINGS = {"nazev", "nazvy", "cesky nazev", "jmeno", "jmena", "name", "names"}
_CATEGORY_HEADINGS = {"kategorie", "category"}
_OTHER_HEADINGS = {"poznamka", "poznamky", "note", "notes", "id", "cislo", "poradi", "pocet"}
_ANY_HEADING = _WORD_HEADINGS | _NAME_HEADINGS | _CATEGORY_HEADINGS | _OTHER_HEADINGS
_TOTALS = {"celkem", "soucet", "total"}
_NUMBER = re.compile(r"[\d\s.,)]+")
_BULLET = re.compile(r"[-–•*] +")
_MOST_TITLES = 5
_MOST_WORDS = 3  # in the only cell of a file; more are a list with no separators


@dataclass
class WordList:
    words: list[Node]
    skipped: list[str]  # titles and headings


def read_words(path: Path, category: str, column: str | None, every_cell: bool) -> WordList:
    rows = read_rows(read_text(path), str(path), every_cell)
    sheet = _Sheet(rows, str(path), name_key(category))
    if every_cell:
        found = sheet.cells(rows, [])
    elif column is not None:
        found = sheet.named_column(column)
    else:
        found = sheet.likely_words() if rows else WordList([], [])
    if not found.words:
        raise UserError(f"V souboru {path} nejsou žádná slova. Pište každé na vlastní řádek.")
    return replace(found, words=_without_bullets(found.words))


def _heading(cell: str) -> str:
    return name_key(cell) if len(cell) < 100 else ""


class _Sheet:
    def __init__(self, rows: list[Row], source: str, category: str) -> None:
        self._rows = rows
        self._source = source
        self._category = category
        self._ranked = ({category}, _WORD_HEADINGS, _NAME_HEADINGS)  # the surest first
        self._headings = set().union(*self._ranked)

    def cells(self, rows: Sequence[Row], skipped: Sequence[Row]) -> WordList:
        words = [Node(cell, self._source, row.line) for row in rows for cell in row.filled]
        return WordList(words, [", ".join(row.filled) for row in skipped])

    def likely_words(self) -> WordList:
        if len(self._rows) == 1:
            return self._single_row(self._rows[0])
        if len(_filled_columns(self._rows)) == 1:
            return self._single_column()
        for position in self._possible_headers():
            row = self._rows[position]
            for headings in self._ranked:
                columns = [n for n, cell in enumerate(row.cells) if _heading(cell) in headings]
                if len(columns) > 1:
                    raise self._ambiguous(row, "slova mohou být ve více sloupcích")
                # A heading that the next row repeats is a value: "zvíře;kůň", "zvíře;pes".
                below = self._rows[position + 1 : position + 2]
                if columns and all(r.cell(columns[0]) != row.cell(columns[0]) for r in below):
                    return self._under(position, columns[0])
        return self._without_header()

    def _possible_headers(self) -> list[int]:
        """The rows with only titles above them. A lone cell is likelier a title, so it is last."""
        wide, lone = [], []
        for position, (row, below) in enumerate(pairwise(self._rows[: _MOST_TITLES + 2])):
            if len(row.filled) > 1:
                wide.append(position)
                if row.filled[0][0].islower() or _ANY_HEADING & set(map(_heading, row.cells)):
                    break
            elif len(below.filled) == 1:
                lone.append(position)
        return wide + lone

    def named_column(self, name: str) -> WordList:
        for position, row in enumerate(self._rows[: _MOST_TITLES + 1]):
            if name.isdecimal():
                if _heading(row.cell(int(name) - 1)) in self._headings and int(name):
                    return self._under(position, int(name) - 1, named=True)
                continue
            columns = [n for n, c in enumerate(row.cells) if c and _plain(c) == _plain(name)]
            if len(columns) > 1:
                raise self._ambiguous(row, f"sloupců „{name}“ je tu víc")
            if columns:
                return self._under(position, columns[0], named=True)
        if name.isdecimal() and int(name) - 1 in _filled_columns(self._rows):
            headed = any(_heading(cell) in _ANY_HEADING for cell in self._rows[0].cells)
            return self._under(0 if headed else -1, int(name) - 1, named=True)
        raise UserError(
            f"V souboru {self._source} není sloupec „{name}“. Zadejte záhlaví, nebo číslo od 1."
        )

    def _single_row(self, row: Row) -> WordList:
        first, *rest = row.filled
        label, colon, word = first.partition(":")
        if colon and word.strip() and _heading(label) in self._headings:
            first, rest = label, [word.strip(), *rest]
        if _heading(first) in self._headings:
            only_header = all(_heading(cell) in _ANY_HEADING for cell in rest)
            return self.cells(
                [Row(row.line, [] if only_header else rest)], [Row(row.line, [first])]
            )
        if not rest and len(first.partition("|")[0].split()) > _MOST_WORDS:
            raise Node("", self._source, row.line).error(
                "nepoznám, zda je to jedno heslo, nebo více slov. Oddělte slova čárkami, "
                "nebo jediné heslo potvrďte volbou --all. Nic jsem nezměnil."
            )
        return self.cells([row], [])

    def _single_column(self) -> WordList:
        rows = self._rows
        start = 0
        for position, row in enumerate(rows[: _MOST_TITLES + 1]):
            text = row.filled[0]
            is_title = text.endswith(":") or text.lower().startswith("seznam ")
            if (is_title and position == start) or (
                _heading(text) in self._headings and self._are_titles(start, position)
            ):
                start = position + 1
                if _heading(text) in _WORD_HEADINGS:
                    break
        return self.cells(rows[start:], rows[:start])

    def _are_titles(self, start: int, header: int) -> bool:
        """Whether the rows above a heading are a title, and not words like the rows below it."""
        above, heading = self._rows[start:header], self._rows[header]
        if not above:
            return True
        below = self._rows[header + 1 :]
        spaced = all(b.line > a.line + 1 for a, b in pairwise([heading, *below]))
        if above[-1].line + 1 < heading.line and not spaced:
            return True
        if not below or above[0].filled[0][0].islower():
            return False
        if any(row.filled[0][0].islower() for row in below) and len(above) <= 2:
            return True
        if len(above) > 2:
            return False
        raise Node("", self._source, heading.line).error(
            f"nepoznám, zda je „{heading.filled[0]}“ záhlaví, nebo slovo. Záhlaví určíte volbou "
            f'--column "{heading.filled[0]}", všechny řádky načte --all. Nic jsem nezměnil.'
        )

    def _without_header(self) -> WordList:
        rows = self._rows
        if (
            all(len(row.filled) > 1 and not row.cells[-1] for row in rows[:-1])
            and rows[-1].cells[-1]
        ):
            return self.cells(rows, [])  # one long row, wrapped after its commas
        # Row numbers or counts beside the words; a row with no number above them is the header.
        for start in (0, 1):
            columns = _filled_columns(rows[start:])
            texts = {
                n
                for n in columns
                for row in rows[start:]
                if not _NUMBER.fullmatch(row.cell(n) or "0")
            }
            if len(texts) == 1 and len(columns) > 1 and len(rows) > 2 * start:
                column = texts.pop()
                if not (start and _heading(rows[0].cell(column)) in _ANY_HEADING):  # only notes
                    return self._under(start - 1, column)
        widest = max(rows[: _MOST_TITLES + 1], key=lambda row: len(row.filled))
        raise self._ambiguous(widest, "soubor má více sloupců a nepoznám, ve kterém jsou slova")

    def _under(self, header: int, column: int, named: bool = False) -> WordList:
        """The column's cells below the header, which is -1 if there is none."""
        skipped, rows = self._rows[: header + 1], self._rows[header + 1 :]
        if skipped:
            heading = skipped[-1]
            rows = [row for row in rows if row.cells != heading.cells]
            for row in () if named else rows:
                if any(row.cells[len(heading.cells) :]):
                    raise self._ambiguous(row, "řádek má více buněk než záhlaví")
            rows = self._of_category(heading, rows, column)
        if rows and _heading(rows[-1].filled[0]) in _TOTALS:
            skipped, rows = [*skipped, rows[-1]], rows[:-1]
        return self.cells([Row(row.line, [row.cell(column)]) for row in rows], skipped)

    def _of_category(self, heading: Row, rows: list[Row], words: int) -> list[Row]:
        """A table of several categories gives only the rows of the one asked for."""
        for column, cell in enumerate(heading.cells):
            names = {_heading(row.cell(column)) for row in rows}
            if _heading(cell) not in _CATEGORY_HEADINGS or column == words or len(names) < 2:
                continue
            if self._category not in names or "" in names:
                raise Node("", self._source, heading.line).error(
                    f"podle sloupce „{cell}“ nepoznám, která slova patří do zadané kategorie. "
                    "Vyplňte ji v něm, nebo ho smažte. Nic jsem nezměnil."
                )
            return [row for row in rows if _heading(row.cell(column)) == self._category]
        return rows

    def _ambiguous(self, row: Row, why: str) -> UserError:
        columns = [f"{n} „{cell[:30]}“" for n, cell in enumerate(row.cells, 1) if cell]
        return Node("", self._source, row.line).error(
            f"{why} ({', '.join(columns[:8])}). Zvolte sloupec volbou --column (záhlavím, nebo "
            "číslem), nebo volbou --all načtěte všechny buňky. Nic jsem nezměnil."
        )


def _plain(text: str) -> str:
    return without_accents(key(text))


def _filled_columns(rows: Sequence[Row]) -> set[int]:
    return {column for row in rows for column, cell in enumerate(row.cells) if cell}


def _without_bullets(words: list[Node]) -> list[Node]:
    """Only a list numbered from 1 loses its numbers: "1. máj" may be a word."""
    texts = [word.text() for word in words]
    numbered = [re.fullmatch(rf"{n}[.)] +(.+)", text) for n, text in enumerate(texts, 1)]
    if len(words) > 1 and all(numbered):
        texts = [match[1] for match in numbered if match]
    texts = [text[bullet.end() :] if (bullet := _BULLET.match(text)) else text for text in texts]
    return [replace(word, value=text) for word, text in zip(words, texts, strict=True)]

"""Splits a saved list into rows and cells, whatever separates them."""

import csv
import html
import io
import re
from dataclasses import dataclass

from voice_host._base.document import Node
from voice_host._base.text import tidy

_SEPARATORS = "\t;,"
_EXCEL_HINT = re.compile(r'\s*"?sep=(.)"?[ \t]*(?=\n)', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_PRONUNCIATION = re.compile(r"\[[^\[\]\n\t;\"]*\]")
_MARKUP = re.compile(r"</?[a-z]+/?>|\*\*|\x1b\[[\d;]*m")  # left by copying a page or a terminal
_ENTITY = re.compile(r"&(?:[A-Za-z]+|#\d{1,6});")
_INNER_COMMA = "\0"  # no text file holds one


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def read_rows(text: str, source: str, every_separator: bool = False) -> list[Row]:
    """The rows that hold anything. A single line may mix its separators."""
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _MARKUP.sub("", text))
    hint = _EXCEL_HINT.match(text)
    text = "\n" * hint[0].count("\n") + text[hint.end() :] if hint else text
    text = re.sub(r"(?m)^#+ .*", "", text.replace("\u00a0", " "))
    text = _PRONUNCIATION.sub(lambda sounds: sounds[0].replace(",", _INNER_COMMA), text)
    lines = [line for line in _QUOTED.sub('""', text).split("\n") if line.strip(_SEPARATORS + " ")]
    separator = hint[1] if hint else _separator(lines)
    if every_separator or len(lines) == 1:
        text = re.sub(r'("[^"]*")|[\t;,]', lambda found: found[1] or separator, text)
    # The strict reader takes a space after a closing quote for an error.
    text = re.sub(rf'" +(?={re.escape(separator)}|\n|\Z)', '"', text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, [tidy(cell.replace(_INNER_COMMA, ",")) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        problem = "tady jsou neuzavřené uvozovky, nebo příliš dlouhá buňka. Opravte řádek."
        raise Node("", source, line).error(problem) from None
    return [row for row in rows if row.filled]


def _separator(lines: list[str]) -> str:
    """The one on the most lines. A bar counts only without spaces: "a | b" are forms."""
    counts = {mark: sum(mark in line for line in lines) for mark in _SEPARATORS}
    bars = sum("|" in line and " | " not in line for line in lines)
    if bars > max(1, len(lines) / 2, *counts.values()):
        return "|"
    return max(counts, key=counts.__getitem__)

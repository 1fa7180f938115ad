"""Categories as files that `lexicon import` reads back."""

import csv
import io
from collections.abc import Callable, Sequence

from voice_host._lexicon_tools.adding import Addition, new_file
from voice_host._lexicon_tools.importing.headings import VERBATIM_HEADING
from voice_host._lexicon_tools.splice import spliced


def _rows(lists: Sequence[Addition]) -> list[tuple[str, str]]:
    rows = ((words.name, str(entry)) for words in lists for entry in words.entries)
    return [("kategorie", VERBATIM_HEADING), *rows]


def _as_text_cell(text: str) -> str:
    """A spreadsheet would run "=1+1" and turn "007" or "1. máj" into numbers."""
    return text if text[0].isalpha() else f"'{text}"


def _csv(lists: Sequence[Addition]) -> bytes:
    """With the semicolons and the byte order mark that a Czech Excel needs."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(map(_as_text_cell, row) for row in _rows(lists))
    return text.getvalue().encode("utf-8-sig")


def _xlsx(lists: Sequence[Addition]) -> bytes:
    from openpyxl import Workbook

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title = "slova"
    for number, row in enumerate(_rows(lists), 1):
        for column, text in enumerate(row, 1):
            cell = sheet.cell(number, column, text)
            cell.data_type, cell.number_format = "s", "@"
    for letter in "AB":
        sheet.column_dimensions[letter].width = 32
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def _yaml(lists: Sequence[Addition]) -> bytes:
    """As files for a pull request."""
    files = (
        spliced(new_file(words.name, True, words.language or "cs"), [], {}, words.entries)
        for words in lists
    )
    return "".join(f"---\n{text}" for text in files).encode()


def _txt(lists: Sequence[Addition]) -> bytes:
    texts = (f"# {words.name}\n" + "".join(f"{e}\n" for e in words.entries) for words in lists)
    return "\n".join(texts).encode()


WRITERS: dict[str, Callable[[Sequence[Addition]], bytes]] = {
    "csv": _csv,
    "xlsx": _xlsx,
    "yaml": _yaml,
    "txt": _txt,
}

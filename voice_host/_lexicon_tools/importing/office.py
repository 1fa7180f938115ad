"""Workbooks and documents of Microsoft Office and LibreOffice."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from voice_host._base.errors import UserError
from voice_host._lexicon_tools.importing.table import (
    MAX_COLUMNS,
    MAX_ROWS,
    SAVE_AS,
    Row,
    Sheet,
    read_rows,
    row_of,
    too_long,
    too_wide,
)

MAX_UNPACKED = 64 * 1024 * 1024
_MAX_CELLS = 2_000_000

Cells = Iterable[str]
Block = str | list[Cells]  # a paragraph or a table


def read_office(data: bytes, source: str) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and other parts that hold no words
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
                raise UserError(
                    f"Soubor {source} má po rozbalení přes {MAX_UNPACKED // 2**20} MB. "
                    "Zkopírujte slova do menšího."
                )
            folders = {name.partition("/")[0] for name in archive.namelist()}
            for part, read in (("xl", _xlsx), ("word", _docx), ("content.xml", _open_document)):
                if part in folders:
                    return list(read(io.BytesIO(data), source))
    except UserError:
        raise
    except Exception as error:  # damage surfaces as any error of the ZIP, XML or format's reader
        raise UserError(
            f"Soubor {source} je poškozený nebo neúplný ({type(error).__name__}). "
            "Otevřete ho a uložte znovu."
        ) from None
    raise UserError(f"Soubor {source} je archiv nebo dokument, který nečtu. {SAVE_AS}")


def _sheet(rows: Iterable[Cells], source: str, name: str = "") -> Sheet:
    filled: list[Row] = []
    cells = 0
    for number, texts in enumerate(rows, 1):
        if texts and (row := row_of(number, texts)).filled:
            filled.append(row)
            cells += len(row.cells)
            if any(row.cells[MAX_COLUMNS:]):
                raise too_wide(source)
            if len(filled) > MAX_ROWS or cells > _MAX_CELLS:
                raise too_long(source)
    return Sheet(f"{source} [{name}]" if name else source, filled, name)


def _text(value: object) -> str:
    return "" if value is None else str(value)


def _xlsx(file: io.BytesIO, source: str) -> Iterator[Sheet]:
    from openpyxl import load_workbook

    sheets: list[Any] = load_workbook(file, read_only=True, data_only=True).worksheets
    for sheet in sheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs state them wrongly
            yield _sheet((list(map(_text, row)) for row in sheet.values), source, sheet.title)


def _docx(file: io.BytesIO, source: str) -> Iterator[Sheet]:
    from docx import Document
    from docx.table import Table

    document = Document(file)
    titles = {
        style.style_id
        for style in document.styles
        if (style.name or "").startswith(("Heading", "Title", "Subtitle"))
    }
    blocks: list[Block] = []
    for block in document.iter_inner_content():
        if isinstance(block, Table):
            # A merged cell is given once for each column that it spans.
            rows = ([(cell._tc, cell.text) for cell in row.cells] for row in block.rows)
            blocks.append([list(dict(row).values()) for row in rows])
        else:
            numbered = block._p.pPr is not None and block._p.pPr.numPr is not None
            blocks.append(_paragraph(block.text, block._p.style in titles, numbered))
    return _document(blocks, source)


def _open_document(file: io.BytesIO, source: str) -> Iterator[Sheet]:
    from odfdo import Document

    document = Document(file)
    if document.get_type() == "spreadsheet":
        for table in document.body.tables:
            if document.get_table_displayed(table.name or 0):
                yield _sheet(_open_rows(table, source), source, table.name or "")
        return
    outside = "[not(ancestor::table:table or ancestor::text:note or ancestor::office:annotation)]"
    blocks: list[Block] = []
    for block in document.body.get_elements(
        "|".join(f".//{tag}{outside}" for tag in ("text:p", "text:h", "table:table"))
    ):
        if block.tag == "table:table":
            blocks.append(list(_open_rows(block, source)))
        else:
            is_title = block.tag == "text:h" or block.get_attribute("text:style-name") == "Title"
            listed = block.parent is not None and block.parent.tag == "text:list-item"
            blocks.append(_paragraph(block.inner_text, is_title, listed))
    yield from _document(blocks, source)


def _open_rows(table: Any, source: str) -> Iterator[Cells]:
    """The format counts equal neighbours, and pads a sheet with a million empty rows that way."""
    for row in table.get_elements("table:table-row|*/table:table-row"):
        cells: list[str] = []
        for cell in row.children:
            text = "\n".join(
                part.inner_text for part in cell.get_elements("text:p|text:list//text:p")
            )
            times = int(cell.get_attribute("table:number-columns-repeated") or 1)
            cells += [text] * min(times, MAX_COLUMNS + 1 - min(len(cells), MAX_COLUMNS))
        while cells and not cells[-1]:
            cells.pop()
        times = int(row.get_attribute("table:number-rows-repeated") or 1)
        yield from [cells] * min(times, MAX_ROWS + 1)


def _paragraph(text: str, is_title: bool, is_listed: bool) -> str:
    """As it would be typed in a text file."""
    return f"{'# ' if is_title else '• ' if is_listed else ''}{text}" if text.strip() else ""


def _document(blocks: list[Block], source: str) -> Iterator[Sheet]:
    """Each table is a sheet, under the paragraph above it. The text is one more, if it is more."""
    lines: list[str] = []
    tables: list[Sheet] = []
    for block in blocks:
        if isinstance(block, str):
            lines.append(block)
            continue
        above = next((line for line in reversed(lines) if line), "")
        name = (
            above.lstrip("# ").rstrip(": ") if above.startswith("# ") or above.endswith(":") else ""
        )
        sheet = _sheet(block, source, f"tabulka {len(tables) + 1}")
        tables.append(replace(sheet, name=name or sheet.name))
    text = Sheet(source, read_rows("\n".join(lines), source), "text" if tables else "")
    prose = [row for row in text.rows if not (row.is_title or row.filled[0].endswith(":"))]
    if tables and len(prose) <= 2 * len(tables):
        yield replace(tables[0], around=text.rows)
        yield from tables[1:]
    else:
        yield from (text, *tables)

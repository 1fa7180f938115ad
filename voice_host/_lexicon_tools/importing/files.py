"""Opens a list in any format that it may be kept in, as sheets of rows."""

import json
from pathlib import Path

from striprtf.striprtf import rtf_to_text

from voice_host._base.document import Node, from_data, parse_all
from voice_host._base.errors import UserError
from voice_host._base.text import without_fence
from voice_host._base.textfile import file_text
from voice_host._lexicon_tools.importing.headings import VERBATIM_HEADING
from voice_host._lexicon_tools.importing.table import (
    MAX_ROWS,
    SAVE_AS,
    Row,
    Sheet,
    read_rows,
    row_of,
    too_long,
)
from voice_host._words.library import parse_lexicon

_UNREAD = {
    b"\xd0\xcf\x11\xe0": "starý nebo zaheslovaný soubor z Wordu či Excelu",
    b"%PDF": "PDF",
    b"\x89PNG": "obrázek",
    b"\xff\xd8\xff": "obrázek",
}


def read_sheets(data: bytes, source: str, is_table: bool | None = None) -> list[Sheet]:
    """The content tells the format, because names of files often lie."""
    for start, kind in _UNREAD.items():
        if data.startswith(start):
            raise UserError(f"Soubor {source} je {kind}, a ten nečtu. {SAVE_AS}")
    if data.startswith(b"PK\x03\x04"):
        from voice_host._lexicon_tools.importing.office import read_office  # slow to import

        sheets = read_office(data, source)
    else:
        sheets = _text_sheets(without_fence(file_text(data, source)), source, is_table)
    return [sheet for sheet in sheets if sheet.rows]


def _text_sheets(text: str, source: str, is_table: bool | None) -> list[Sheet]:
    if text.count("\n") > MAX_ROWS:
        raise too_long(source)
    start, suffix = text.lstrip()[:100].lower(), Path(source).suffix.lower()
    if start.startswith(("<!doctype", "<html", "<?xml")):
        raise UserError(f"Soubor {source} je webová stránka nebo XML, a ty nečtu. {SAVE_AS}")
    if start.startswith("{\\rtf"):
        text = _rtf_text(text, source)
    elif suffix in (".jsonl", ".ndjson"):
        lines = (line for line in text.split("\n") if line.strip())
        return _tree_sheets(_json("[" + ",\n".join(lines) + "]", source))
    elif suffix == ".json" or "".join(start.split()).startswith(('["', "[{", '{"', '[["')):
        return _tree_sheets(_json(text, source))
    elif suffix in (".yaml", ".yml") or start.lstrip("-\n").startswith(
        ("format: ", "name: ", "['")
    ):
        return [sheet for root in parse_all(text, source) for sheet in _tree_sheets(root)]
    return [Sheet(source, read_rows(text, source, is_table))]


def _rtf_text(text: str, source: str) -> str:
    try:
        plain: str = rtf_to_text(text, encoding="cp1250", errors="replace")  # type: ignore[no-untyped-call]
        plain = plain.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    except (LookupError, ValueError, TypeError):
        raise UserError(f"Soubor {source} je poškozený dokument RTF. {SAVE_AS}") from None
    return plain.replace("|\n", "\n").replace("|", "\t") if "\\cell" in text else plain


def _json(text: str, source: str) -> Node:
    try:
        data = json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise Node("", source, error.lineno).error(
            f"chybný zápis JSON ({error.msg}). Zkontrolujte čárky, závorky a uvozovky."
        ) from None
    except RecursionError:
        raise UserError(f"{source}: hodnoty jsou vnořené příliš hluboko.") from None
    return from_data(data, source)


def _tree_sheets(root: Node) -> list[Sheet]:
    """A lexicon, a list of words, of rows or of records, or lists under their categories' names."""
    if isinstance(root.value, str):
        if root.value:
            raise root.error("čekám seznam. Pište každé slovo na vlastní řádek: „- slovo“.")
        return []
    if isinstance(root.value, list):
        return [Sheet(root.source, _tree_rows(root.value))]
    if "name" in root.value and "entries" in root.value:
        return [_lexicon_sheet(root)]
    lists = {name: node for name, node in root.value.items() if isinstance(node.value, list)}
    inner = [node for node in root.value.values() if isinstance(node.value, dict)]
    if not lists and len(inner) == 1:
        return _tree_sheets(inner[0])
    if not lists:  # words with their codes, translations or notes
        pairs = enumerate(root.value.items(), 1)
        return [Sheet(root.source, [row_of(v.line or n, (k, _flat(v))) for n, (k, v) in pairs])]
    return [Sheet(root.source, _tree_rows(node.items()), name) for name, node in lists.items()]


def _lexicon_sheet(root: Node) -> Sheet:
    lexicon = parse_lexicon(root, Path(root.source))
    rows = [Row(node.line, [node.text()]) for node in lexicon.entry_nodes]
    language = lexicon.language if "language" in root.mapping() else None
    return Sheet(root.source, [Row(0, [VERBATIM_HEADING]), *rows], lexicon.name, language)


def _tree_rows(items: list[Node]) -> list[Row]:
    records = [item.value for item in items if isinstance(item.value, dict)]
    keys = list(dict.fromkeys(key for record in records for key in record))
    is_table = len(records) == len(items) and 2 * sum(map(len, records)) > len(keys) * len(items)
    rows = [Row(0, keys)] if is_table else []
    for number, item in enumerate(items, 1):
        if isinstance(item.value, dict) and is_table:
            cells = [_flat(item.value[key]) if key in item.value else "" for key in keys]
        elif isinstance(item.value, list):
            cells = list(map(_flat, item.value))
        else:
            cells = [_flat(item)]
        rows.append(row_of(item.line or number, cells))
    return [row for row in rows if row.filled]


def _flat(node: Node) -> str:
    if isinstance(node.value, dict):  # "- kos: zpívá" is a word with a note
        return ", ".join(f"{key}: {_flat(value)}" for key, value in node.value.items())
    return node.value if isinstance(node.value, str) else ", ".join(map(_flat, node.value))

"""Forests typed as rows of letters."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from voice_host._base.errors import UserError
from voice_host._base.text import tidy
from voice_host._zarihvozd.files.box import plain
from voice_host._zarihvozd.rules.forest import CAT, EMPTY, SIZES, TREE, WISPS, Forest

_LETTERS = {TREE, CAT, EMPTY, *WISPS}
_LEGEND = "T strom, C kočka, H srdce, O orb, P dýně, W čaroklobouk, tečka prázdné pole"
_SEPARATOR = re.compile(r"[,;\t]")


@dataclass(frozen=True)
class TypedForest:
    name: str
    round: int
    forest: Forest


@dataclass
class _Block:
    line: int
    name: str = ""
    may_be_title: bool = False
    has_colon: bool = False
    in_columns: bool = False  # a spreadsheet's first column is for the names
    rows: dict[int, str] = field(default_factory=dict)  # by line


def read_forests(
    text: str, source: str, round: int | None = None
) -> tuple[list[TypedForest], list[str]]:
    """The forests, and notes on what was left out. Without `round`, a grid's size tells it."""
    blocks = _blocks(text, source)
    spelled = {plain(block.name): block.name for block in blocks[::-1] if block.rows}
    notes = []
    for block in blocks:
        if block.rows:
            continue
        problem = f"{source}:{block.line}: pod jménem „{block.name}“ chybí les."
        if not block.may_be_title or block is blocks[-1] or plain(block.name) in spelled:
            raise UserError(f"{problem} Doplňte ho. Má-li to být řádek lesa, opravte ho.")
        if block.has_colon:
            notes.append(f"{problem} Beru ho jako nadpis.")
    forests = []
    for number, block in enumerate((block for block in blocks if block.rows), 1):
        size = _checked_size(block, source)
        if round and size > SIZES[round - 1]:
            raise UserError(
                f"{source}:{block.line}: les je na {round}. kolo moc velký. "
                "Opravte ho, nebo změňte --round."
            )
        own_round = next(n for n, grid in enumerate(SIZES, 1) if size <= grid)
        forest = Forest.from_rows(list(block.rows.values()))
        name = spelled[plain(block.name)] if plain(block.name) else block.name or f"Les {number}"
        forests.append(TypedForest(name, round or own_round, forest))
    if not forests:
        raise UserError(f"{source}: není tu žádný les. Zapište ho po řádcích ({_LEGEND}).")
    return forests, notes


def _blocks(text: str, source: str) -> list[_Block]:
    blocks: list[_Block] = []
    block = None  # that the next row belongs to
    for number, line in enumerate(text.split("\n"), 1):
        if line.lstrip().startswith("#"):
            continue
        line = line.partition(" #")[0].replace('"', "")
        name, row = _name_and_row(line, {plain(each.name) for each in blocks})
        in_columns = bool(name and row) and ":" not in line
        under_rows = bool(block and block.rows)
        if block and block.in_columns and in_columns and plain(name) == plain(block.name):
            pass  # the name is repeated beside each row
        elif name:
            may_be_title = ":" in line or not under_rows  # or else a mistyped row
            blocks.append(block := _Block(number, name, may_be_title, ":" in line, in_columns))
        elif not row:
            block = None if under_rows else block
        elif not block:
            blocks.append(block := _Block(number, in_columns=any(b.in_columns for b in blocks)))
        if block and row:
            if block.in_columns and not name and _SEPARATOR.match(row):
                row = row[1:]
            block.rows[number] = _row(row, f"{source}:{number}")
    return blocks


def _name_and_row(line: str, known: Collection[str]) -> tuple[str, str]:
    """A line may hold either, or both: "Anna: TTH." and "Anna;T;T;H;"."""

    def bare(text: str) -> str:
        return tidy(_SEPARATOR.sub(" ", text))

    def is_name(text: str) -> bool:
        return _is_name(text) or (not _is_row(text) and bool(plain(text)) and plain(text) in known)

    before, colon, after = line.rpartition(":")
    if colon and bare(before) and _is_row(bare(after)):
        return bare(before), after.strip()
    first, *others = _SEPARATOR.split(line, maxsplit=1)
    if others and is_name(bare(first)) and _is_row(bare(others[0])):
        return bare(first), others[0]
    if is_name(bare(line)):
        return bare(line).removesuffix(":").strip(), ""
    return "", line if bare(line) else ""


def _is_row(text: str) -> bool:
    return bool(text) and set(text.upper()) <= {*_LETTERS, " ", "…"}


def _is_name(text: str) -> bool:
    """Without a colon, a name must look neither like a row nor like a mistyped one."""
    foreign = [c for c in text.upper() if c.isalpha() and c not in _LETTERS]
    return text.endswith(":") or (len(foreign) > 1 and text not in (text.upper(), text.lower()))


def _row(line: str, place: str) -> str:
    cells = ["".join(tidy(cell).split()) for cell in _SEPARATOR.split(line.upper())]
    from_spreadsheet = all(len(cell) <= 1 for cell in cells)
    row = "".join(cell or EMPTY * from_spreadsheet for cell in cells).replace("…", "...")
    if unknown := [letter for letter in row if letter not in _LETTERS]:
        raise UserError(
            f"{place}: znak „{unknown[0]}“ neznám. Pište {_LEGEND}. Za jméno patří dvojtečka."
        )
    return row


def _checked_size(block: _Block, source: str) -> int:
    rows = list(block.rows.values())
    for number, row in block.rows.items():
        if len(row) != len(rows[0]):
            raise UserError(
                f"{source}:{number}: řádek je jinak dlouhý než první řádek lesa ({rows[0]}). "
                "Prázdná pole pište tečkou a za jméno dejte dvojtečku."
            )
    place, size = f"{source}:{block.line}", max(len(rows), len(rows[0]))
    if size > SIZES[-1]:
        raise UserError(
            f"{place}: les má {len(rows)}×{len(rows[0])} polí, ale největší mřížka je "
            f"{SIZES[-1]}×{SIZES[-1]}. Lesy oddělujte prázdným řádkem."
        )
    if (cats := "".join(rows).count(CAT)) != 1:
        raise UserError(
            f"{place}: v lese má být právě jedna kočka (C), ne {cats}. "
            "Prázdný řádek patří jen mezi lesy."
        )
    return size

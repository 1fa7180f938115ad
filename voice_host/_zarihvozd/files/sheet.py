"""Forests typed as rows of letters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from voice_host._base.errors import UserError
from voice_host._base.text import tidy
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
    rows: dict[int, str] = field(default_factory=dict)  # by line


def read_forests(text: str, source: str, round: int | None = None) -> list[TypedForest]:
    """Without `round`, the size of each grid tells it."""
    forests = []
    for number, block in enumerate(_blocks(text, source), 1):
        size = _checked_size(block, source)
        if round and size > SIZES[round - 1]:
            raise UserError(
                f"{source}:{block.line}: les je na {round}. kolo moc velký. "
                "Opravte ho, nebo změňte --round."
            )
        own_round = next(n for n, grid in enumerate(SIZES, 1) if size <= grid)
        forest = Forest.from_rows(list(block.rows.values()))
        forests.append(TypedForest(block.name or f"Les {number}", round or own_round, forest))
    if not forests:
        raise UserError(f"{source}: není tu žádný les. Zapište ho po řádcích ({_LEGEND}).")
    return forests


def _blocks(text: str, source: str) -> Iterator[_Block]:
    block = None
    for number, line in enumerate(text.split("\n"), 1):
        if line.lstrip().startswith("#"):
            continue
        line = line.partition(" #")[0].replace('"', "")
        bare = tidy(_SEPARATOR.sub(" ", line))
        name = bare.removesuffix(":").strip() if _is_name(bare) else ""
        if block and block.rows and (name or not bare):
            yield block
            block = None
        if name:
            block = _Block(number, name)  # a name with no rows under it was a title
        elif bare:
            block = block or _Block(number)
            block.rows[number] = _row(line, f"{source}:{number}")
    if block and not block.rows:
        raise UserError(f"{source}:{block.line}: pod jménem „{block.name}“ chybí les. Doplňte ho.")
    if block:
        yield block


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

"""The moves, and their form in JSON."""

from dataclasses import dataclass

from voice_host._base.errors import UserError
from voice_host._zarihvozd.rules.forest import Cell
from voice_host._zarihvozd.rules.shapes import Cells


class IllegalMove(UserError):
    """The move changes nothing. The text says why."""


@dataclass(frozen=True)
class Lure:
    """The basic turn. A shape that is not beside the wisp costs the cat's action."""

    slot: int  # of the wisp in the pond
    shape: int
    cell: Cell  # of the wisp in the forest
    trees: Cells  # the rest of the shape


@dataclass(frozen=True)
class Plant:
    """The tree turn. The trees are laid in this order."""

    trees: Cells


@dataclass(frozen=True)
class Refill:
    """Eight new wisps, before the turn itself."""

    by_cat: bool = False


@dataclass(frozen=True)
class MoveCat:
    """After a round. To stay, the cat moves to its own cell."""

    cell: Cell


Move = Lure | Plant | Refill | MoveCat


def to_json(move: Move) -> dict[str, object]:
    match move:
        case Lure(slot, shape, cell, trees):
            place = {"cell": list(cell), "trees": [list(tree) for tree in trees]}
            return {"kind": "lure", "slot": slot, "shape": shape, **place}
        case Plant(trees):
            return {"kind": "plant", "trees": [list(tree) for tree in trees]}
        case Refill(by_cat):
            return {"kind": "refill", "by_cat": by_cat}
        case MoveCat(cell):
            return {"kind": "move_cat", "cell": list(cell)}


def from_json(data: object) -> Move:
    match data:
        case {
            "kind": "lure",
            "slot": int(slot),
            "shape": int(shape),
            "cell": at,
            "trees": [*trees],
        }:
            return Lure(slot, shape, _cell(at), tuple(map(_cell, trees)))
        case {"kind": "plant", "trees": [*trees]}:
            return Plant(tuple(map(_cell, trees)))
        case {"kind": "refill", "by_cat": bool(by_cat)}:
            return Refill(by_cat)
        case {"kind": "move_cat", "cell": cell}:
            return MoveCat(_cell(cell))
    raise IllegalMove("Takový tah neznám.")


def _cell(data: object) -> Cell:
    match data:
        case [int(row), int(column)]:
            return row, column
    raise IllegalMove("Takové pole neznám.")

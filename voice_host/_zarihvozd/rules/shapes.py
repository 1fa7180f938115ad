"""The shapes around the pond, free to turn and flip."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from voice_host._zarihvozd.rules.forest import Cell

Cells = tuple[Cell, ...]


def outline(cells: Iterable[Cell]) -> Cells:
    """The cells in reading order and moved to the corner, so that equal figures compare equal."""
    ordered = sorted(cells)
    top, left = ordered[0][0], min(column for _, column in ordered)
    return tuple((row - top, column - left) for row, column in ordered)


def turned(cells: Iterable[Cell], about: Cell = (0, 0)) -> Cells:
    """A quarter turn clockwise."""
    return tuple((about[0] + c - about[1], about[1] - r + about[0]) for r, c in cells)


def flipped(cells: Iterable[Cell], about: Cell = (0, 0)) -> Cells:
    """Left for right."""
    return tuple((row, 2 * about[1] - column) for row, column in cells)


def shifted(cells: Iterable[Cell], down: int, right: int) -> Cells:
    return tuple((row + down, column + right) for row, column in cells)


@dataclass(frozen=True)
class Shape:
    name: str
    cells: Cells  # an outline

    @cached_property
    def poses(self) -> tuple[Cells, ...]:
        """Its different outlines."""
        poses = []
        for cells in (self.cells, flipped(self.cells)):
            for _ in range(4):
                poses.append(outline(cells))
                cells = turned(cells)
        return tuple(dict.fromkeys(poses))

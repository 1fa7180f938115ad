"""The cells that a player sees around her forest, and their names."""

from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Self

from voice_host._zarihvozd.rules.forest import EMPTY, Cell, Forest


@dataclass(frozen=True)
class Grid:
    """ "C4" is the third column and the fourth row."""

    rows: range
    columns: range

    @classmethod
    def around(cls, forest: Forest, size: int) -> Self:
        """All that the forest could grow into."""
        return cls(*forest.reach(size))

    @classmethod
    def square(cls, size: int, corner: Cell = (0, 0)) -> Self:
        return cls(range(corner[0], corner[0] + size), range(corner[1], corner[1] + size))

    @property
    def letters(self) -> str:
        return ascii_uppercase[: len(self.columns)]

    def name(self, cell: Cell) -> str:
        return f"{self.letters[self.columns.index(cell[1])]}{self.rows.index(cell[0]) + 1}"

    def names(self, cells: Iterable[Cell]) -> list[str]:
        return [self.name(cell) for cell in sorted(cells)]

    def cells(self) -> list[Cell]:
        return [(row, column) for row in self.rows for column in self.columns]

    def cell(self, name: str) -> Cell | None:
        return next((cell for cell in self.cells() if self.name(cell) == name), None)

    def drawn(self, forest: Forest) -> list[str]:
        return ["".join(forest.tiles.get((r, c), EMPTY) for c in self.columns) for r in self.rows]

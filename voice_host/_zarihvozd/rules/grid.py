"""The cells that a player sees around her forest, and their names."""

from dataclasses import dataclass
from string import ascii_uppercase
from typing import Self

from voice_host._zarihvozd.rules.forest import Cell, Forest


@dataclass(frozen=True)
class Grid:
    """All that the forest could grow into. "C4" is the third column and the fourth row."""

    rows: range
    columns: range

    @classmethod
    def around(cls, forest: Forest, size: int) -> Self:
        return cls(*forest.reach(size))

    @property
    def letters(self) -> str:
        return ascii_uppercase[: len(self.columns)]

    def name(self, cell: Cell) -> str:
        return f"{self.letters[self.columns.index(cell[1])]}{self.rows.index(cell[0]) + 1}"

    def cell(self, name: str) -> Cell | None:
        cells = ((row, column) for row in self.rows for column in self.columns)
        return next((cell for cell in cells if self.name(cell) == name), None)

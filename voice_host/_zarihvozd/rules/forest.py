"""Tiles, and the forest that a player lays from them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self

Cell = tuple[int, int]  # row and column; the cat starts the game at (0, 0)

TREE, CAT, HEART, ORB, PUMPKIN, HAT, EMPTY = "T", "C", "H", "O", "P", "W", "."
WISPS = (HEART, ORB, PUMPKIN, HAT)
DECKS = {"heart": HEART, "orb": ORB, "pumpkin": PUMPKIN, "hat": HAT, "tree": TREE}
WISP_NAMES = {HEART: "srdce", ORB: "orb", PUMPKIN: "dýně", HAT: "čaroklobouk"}
SIZES = (4, 5, 6)  # of the grid, in each round


@lru_cache(maxsize=1024)
def sides(cell: Cell) -> frozenset[Cell]:
    row, column = cell
    return frozenset(((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)))


@lru_cache(maxsize=1024)
def corners(cell: Cell) -> frozenset[Cell]:
    return frozenset((cell[0] + down, cell[1] + right) for down in (-1, 1) for right in (-1, 1))


def steps(start: Cell, end: Cell) -> int:
    return abs(start[0] - end[0]) + abs(start[1] - end[1])


def groups(cells: Iterable[Cell], by_corners: bool = False) -> Iterator[set[Cell]]:
    """The sets of cells that hang together by their sides, and by their corners if asked."""
    left = set(cells)
    while left:
        found = [left.pop()]
        for cell in found:
            near = left & (sides(cell) | corners(cell) if by_corners else sides(cell))
            left -= near
            found += near
        yield set(found)


@dataclass(frozen=True)
class Forest:
    tiles: Mapping[Cell, str]  # always holds the cat

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> Self:
        cells = (((r, c), tile) for r, row in enumerate(rows) for c, tile in enumerate(row))
        return cls({cell: tile for cell, tile in cells if tile != EMPTY})

    def rows(self, size: int) -> list[str]:
        """The forest in the top left corner of its grid."""
        top, left, _, _ = self._bounds
        return [
            "".join(self.tiles.get((top + r, left + c), EMPTY) for c in range(size))
            for r in range(size)
        ]

    @property
    def corner(self) -> Cell:
        """The top left one."""
        return self._bounds[:2]

    @cached_property
    def cat(self) -> Cell:
        return next(cell for cell, tile in self.tiles.items() if tile == CAT)

    @cached_property
    def _bounds(self) -> tuple[int, int, int, int]:
        rows, columns = zip(*self.tiles, strict=True)
        return min(rows), min(columns), max(rows), max(columns)

    @cached_property
    def border(self) -> frozenset[Cell]:
        """The empty cells that share a side with a tile."""
        return frozenset().union(*map(sides, self.tiles)).difference(self.tiles)

    def cells_of(self, kinds: str) -> set[Cell]:
        return {cell for cell, tile in self.tiles.items() if tile in kinds}

    def reach(self, size: int) -> tuple[range, range]:
        """The rows and columns into which the forest could still grow."""
        top, left, bottom, right = self._bounds
        return range(bottom - size + 1, top + size), range(right - size + 1, left + size)

    def room(self, size: int) -> list[Cell]:
        """The empty cells within reach, in reading order."""
        rows, columns = self.reach(size)
        return [(r, c) for r in rows for c in columns if (r, c) not in self.tiles]

    def fits(self, cells: Iterable[Cell], size: int) -> bool:
        top, left, bottom, right = self._bounds
        rows, columns = zip((top, left), (bottom, right), *cells, strict=True)
        return bool(max(rows) - min(rows) < size and max(columns) - min(columns) < size)

    def is_full(self, size: int) -> bool:
        return len(self.tiles) == size * size

    def with_trees(self, cells: Iterable[Cell]) -> "Forest":
        return Forest({**self.tiles, **dict.fromkeys(cells, TREE)})

    def with_wisp(self, wisp: str, cell: Cell, trees: Iterable[Cell] = ()) -> "Forest":
        return Forest({**self.tiles, **dict.fromkeys(trees, TREE), cell: wisp})

    def with_cat_on(self, cell: Cell) -> "Forest":
        return Forest({**self.tiles, self.cat: TREE, cell: CAT})

    def without(self, cells: Iterable[Cell]) -> "Forest":
        gone = set(cells)
        return Forest({cell: tile for cell, tile in self.tiles.items() if cell not in gone})

    def cleared(self) -> "Forest":
        """The wisps, and the cat on its tree."""
        return self.without(self.cells_of(TREE))

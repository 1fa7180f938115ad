"""The board: its fields, connected groups and paths between opposite sides."""

import heapq
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from math import isqrt

_CARDS = {3: 4, 4: 9, 5: 15, 8: 15}  # with more, a small board would always be crossed first
SIZES = tuple(_CARDS)

Cell = int  # counted in reading order
Owners = Mapping[Cell, str]


@dataclass(frozen=True)
class Field:
    category: str
    stars: int

    def __str__(self) -> str:
        return self.category + "*" * self.stars


@dataclass(frozen=True)
class Board:
    fields: tuple[Field, ...]

    @property
    def size(self) -> int:
        return isqrt(len(self.fields))

    @property
    def cards(self) -> int:
        """That each player has."""
        return _CARDS[self.size]

    @property
    def bonus(self) -> int:
        """For joining two opposite sides."""
        return self.size

    @property
    def cells(self) -> range:
        return range(len(self.fields))

    def rows(self) -> list[list[str]]:
        texts = [str(field) for field in self.fields]
        return [texts[start : start + self.size] for start in self.cells[:: self.size]]

    def neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        """By edges and corners."""
        return _neighbours(cell, self.size)

    def groups(self, cells: Collection[Cell]) -> Iterator[list[Cell]]:
        left = set(cells)
        while left:
            group = [min(left)]
            left.remove(group[0])
            for cell in group:
                joined = left.intersection(self.neighbours(cell))
                left -= joined
                group += sorted(joined)
            yield group

    def stars(self, cells: Collection[Cell]) -> int:
        return sum(self.fields[cell].stars for cell in cells)

    def best_group(self, player: str, owners: Owners) -> list[Cell]:
        own = [cell for cell, owner in owners.items() if owner == player]
        return max(self.groups(own), key=self.stars, default=[])

    def cheapest_path(self, player: str, owners: Owners) -> tuple[int, tuple[Cell, ...]] | None:
        """The fewest cards that would join two opposite sides for her, and the way they lead."""
        price = {c: int(c not in owners) for c in self.cells if owners.get(c, player) == player}
        queue: list[tuple[int, int, int, tuple[Cell, ...]]] = [
            (price[cell], 1, axis, (cell,))
            for axis in (0, 1)
            for cell in price
            if divmod(cell, self.size)[axis] == 0
        ]
        heapq.heapify(queue)
        reached = set()
        while queue:
            cards, length, axis, path = heapq.heappop(queue)
            if divmod(path[-1], self.size)[axis] == self.size - 1:
                return cards, path
            if (axis, path[-1]) not in reached:
                reached.add((axis, path[-1]))
                for near in price.keys() & self.neighbours(path[-1]):
                    heapq.heappush(queue, (cards + price[near], length + 1, axis, (*path, near)))
        return None


@cache
def _neighbours(cell: Cell, size: int) -> tuple[Cell, ...]:
    row, column = divmod(cell, size)
    return tuple(
        near_row * size + near_column
        for near_row in range(max(row - 1, 0), min(row + 2, size))
        for near_column in range(max(column - 1, 0), min(column + 2, size))
        if (near_row, near_column) != (row, column)
    )

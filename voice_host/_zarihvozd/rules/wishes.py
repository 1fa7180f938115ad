"""Wish cards: what their vocabulary means in a forest."""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass

from voice_host._zarihvozd.rules.forest import WISPS, Cell, Forest, corners, groups, sides, steps

KINDS, DISTANCE = "kinds", "distance"  # what can be counted besides tiles

Part = Set[Cell]  # some of a card's own tiles, scored together


def _lines(cells: Iterable[Cell], axis: int) -> list[Part]:
    lines: dict[int, set[Cell]] = {}
    for cell in cells:
        lines.setdefault(cell[axis], set()).add(cell)
    return list(lines.values())


def _runs(cells: Part) -> list[Part]:
    lines = _lines(cells, 0) + _lines(cells, 1)
    return [run for line in lines for run in groups(line) if len(run) > 1]


PARTS: dict[str, Callable[[Part], Iterable[Part]]] = {
    "tile": lambda cells: [{cell} for cell in cells],
    "group": groups,
    "cluster": lambda cells: groups(cells, by_corners=True),
    "row": lambda cells: _lines(cells, 0),
    "column": lambda cells: _lines(cells, 1),
    "line": lambda cells: _lines(cells, 0) + _lines(cells, 1),
    "run": _runs,
    "forest": lambda cells: [cells] if cells else [],
}

# Which of all the forest's cells can be seen from one cell.
PLACES: dict[str, Callable[[Cell, Iterable[Cell]], Iterable[Cell]]] = {
    "sides": lambda at, cells: sides(at),
    "corners": lambda at, cells: corners(at),
    "around": lambda at, cells: sides(at) | corners(at),
    "row": lambda at, cells: [c for c in cells if c[0] == at[0]],
    "column": lambda at, cells: [c for c in cells if c[1] == at[1]],
    "lines": lambda at, cells: [c for c in cells if c[0] == at[0] or c[1] == at[1]],
    "diagonals": lambda at, cells: [c for c in cells if abs(c[0] - at[0]) == abs(c[1] - at[1])],
    "forest": lambda at, cells: cells,
}


@dataclass(frozen=True)
class Measure:
    """A number that describes a part: by default, how many tiles it has."""

    count: str = ""  # the letters of the tiles to count, or KINDS, or DISTANCE
    where: str = ""  # one of PLACES; the part's own tiles are never counted

    def of(self, part: Part, forest: Forest) -> int:
        if not self.count:
            return len(part)
        if self.count == DISTANCE:
            return min(steps(cell, forest.cat) for cell in part)
        tiles, seen = forest.tiles, self.seen(part, forest)
        if self.count == KINDS:
            return len({tiles[cell] for cell in seen}.intersection(WISPS))
        return sum(tiles[cell] in self.count for cell in seen)

    def seen(self, part: Part, forest: Forest) -> set[Cell]:
        tiles, look = forest.tiles, PLACES[self.where]
        return {cell for own in part for cell in look(own, tiles) if cell in tiles}.difference(part)


@dataclass(frozen=True)
class Condition:
    measure: Measure
    least: int
    most: int

    def holds(self, part: Part, forest: Forest) -> bool:
        return self.least <= self.measure.of(part, forest) <= self.most


@dataclass(frozen=True)
class Rule:
    per: str  # one of PARTS
    measure: Measure
    points: int | tuple[tuple[int, int], ...]  # for each one counted, or (from count, points)
    conditions: tuple[Condition, ...] = ()
    best: bool = False  # only the part with the most points scores

    def score(self, own: Part, forest: Forest) -> int:
        scores = [self.points_for(self.measure.of(p, forest)) for p in self.parts(own, forest)]
        return max(scores, default=0) if self.best else sum(scores)

    def parts(self, own: Part, forest: Forest) -> list[Part]:
        """Those that meet the conditions."""
        return [
            part
            for part in PARTS[self.per](own)
            if all(condition.holds(part, forest) for condition in self.conditions)
        ]

    def points_for(self, count: int) -> int:
        if isinstance(self.points, int):
            return self.points * count
        return next((points for start, points in reversed(self.points) if count >= start), 0)


@dataclass(frozen=True)
class Wish:
    deck: str  # the letter of its tile
    name: str
    text: str
    own: str  # the letters of the tiles that it scores
    rules: tuple[Rule, ...]
    placement: tuple[Condition, ...] = ()  # the witch hats' limit
    placement_text: str = ""
    example: tuple[str, ...] = ()  # the rows of a forest for the rules page

    def score(self, forest: Forest) -> int:
        own = forest.cells_of(self.own)
        return sum(rule.score(own, forest) for rule in self.rules)

    def allows(self, cell: Cell, forest: Forest) -> bool:
        """`forest` already holds the wisp on that cell, and the trees that came with it."""
        return all(condition.holds({cell}, forest) for condition in self.placement)

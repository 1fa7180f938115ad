"""A small forest that shows how a card scores."""

from collections.abc import Iterator
from functools import cache
from random import Random

from voice_host._zarihvozd.rules.forest import CAT, EMPTY, SIZES, TREE, WISPS, Cell, Forest
from voice_host._zarihvozd.rules.grid import Grid
from voice_host._zarihvozd.rules.tracing import by_rule
from voice_host._zarihvozd.rules.wishes import Wish

_TRIES = 150  # for each size of the grid
_CREDITS = 3  # that a reader takes in at a glance
_CELLS = 5  # that make a credit worth a picture


@cache
def example(wish: Wish) -> tuple[Forest, Grid]:
    """The card's own, or else the most telling of some random forests, with its clutter gone."""
    if wish.example:
        size = max(len(wish.example), *map(len, wish.example))
        return Forest.from_rows(wish.example), Grid.square(size)
    random = Random(0)
    found = [(Forest({(0, 0): CAT}), SIZES[0])]
    for size in SIZES:
        forests = (_random_forest(wish, size, random) for _ in range(_TRIES))
        found.append((max(forests, key=lambda forest: _worth(wish, forest)), size))
        if all(by_rule(rule, wish, found[-1][0]) for rule in wish.rules):
            break
    forest, size = max(found, key=lambda each: _worth(wish, each[0]))
    for cell in sorted(forest.tiles.keys() - {forest.cat}):
        if _worth(wish, thinner := forest.without([cell])) >= _worth(wish, forest):
            forest = thinner
    return forest, Grid.square(size)


def allowed_cells(wish: Wish, forest: Forest, grid: Grid) -> Iterator[Cell]:
    """Where the card's limit would let one more wisp go."""
    for cell in grid.cells():
        if cell not in forest.tiles and wish.allows(cell, forest.with_wisp(wish.deck, cell)):
            yield cell


def _random_forest(wish: Wish, size: int, random: Random) -> Forest:
    """Each has a mix of its own, as a card may want a crowd of one kind or none of another."""
    kinds = (EMPTY, TREE, *WISPS)
    weights = [random.random() ** 4 * (1 + 2 * (kind == wish.deck)) for kind in kinds]
    tiles = random.choices(kinds, weights, k=size * size)
    tiles[random.randrange(len(tiles))] = CAT
    cells = zip(Grid.square(size).cells(), tiles, strict=True)
    forest = Forest({cell: tile for cell, tile in cells if tile != EMPTY})
    return forest.without(c for c in forest.cells_of(wish.deck) if not wish.allows(c, forest))


def _worth(wish: Wish, forest: Forest) -> tuple[int, ...]:
    """A good example is legal, uses every rule, and has a few credits of different sizes."""
    by_rules = [by_rule(rule, wish, forest) for rule in wish.rules]
    found = [credit for each in by_rules for credit in each]
    return (
        all(wish.allows(cell, forest) for cell in forest.cells_of(wish.deck)),
        sum(map(bool, by_rules)),
        -max(len(found), _CREDITS),
        len({credit.points for credit in found}),
        min(_CELLS, max((len(c.part) + len(c.counted) for c in found), default=0)),
    )

"""The computer player. It sees what the table sees, and its work is bounded by a count."""

from collections.abc import Iterator
from random import Random

from voice_host._zarihvozd.rules.forest import CAT, EMPTY, SIZES, TREE, Forest, sides, steps
from voice_host._zarihvozd.rules.moves import Lure, Move, MoveCat, Plant, Refill
from voice_host._zarihvozd.rules.placing import lures, shapes_for, tree_cells
from voice_host._zarihvozd.rules.referee import forest_after
from voice_host._zarihvozd.rules.state import MOST_TREES, Phase, State, shapes_beside

_MOST_LURES = 400  # weighed in one move
_MOST_LURES_A_CELL = 24  # of one wisp, so that the count is not spent on one idea

# All in points.
_LATER_ROUND = 0.8  # what a wisp's point is worth in each round to come
_CELL = 1.0  # an empty cell, where a later wisp could go
_HOLE = 0.7  # the loss when only a single tree fits it
_READY_CAT = 2.0
_FAIR_TURN = 3.0  # a gain in each round left, below which new wisps are likely to do better


def choose(state: State) -> Move:
    """The same state always gives the same move."""
    if state.phase is Phase.CATS:
        return _place_cat(state)
    random = Random(f"{state.setup.seed} {state.round} {state.seat} {len(state.forest.tiles)}")
    moves: list[Lure | Plant] = [*_promising_lures(state, random), *_plantings(state)]
    gains = {move: _worth_after(state, move) for move in moves}
    best = max(gains, key=gains.__getitem__)
    gain = gains[best] - _worth(state, state.forest, state.cat_ready)
    fair = _FAIR_TURN * (1 + _LATER_ROUND * (len(SIZES) - state.round))
    if state.may_refill and gain < fair:
        return Refill()
    if state.cat_ready and gain < fair / 3 and _lacks_a_kind(state):
        return Refill(by_cat=True)
    return best


def _lacks_a_kind(state: State) -> bool:
    """New wisps could help: the pond has little choice, and the forest has room."""
    free = set(state.forest.room(state.size))
    return len(set(state.pond) - {EMPTY}) < 3 and any(sides(cell) & free for cell in free)


def _worth(state: State, forest: Forest, cat_ready: bool) -> float:
    """The points that the forest should bring, in this round and in those to come."""
    score, later = state.score_of(forest), len(SIZES) - state.round
    wisps = sum(p for p, w in zip(score.cards, state.setup.wishes, strict=True) if w.deck != TREE)
    worth = score.points + _LATER_ROUND * later * wisps
    if later or not state.closing:
        worth += _READY_CAT * cat_ready
    if not state.closing:
        free = set(forest.room(state.size))
        worth += _CELL * (state.size**2 - len(forest.tiles))
        worth -= _HOLE * sum(sides(cell).isdisjoint(free) for cell in free)
    return worth


def _worth_after(state: State, move: Lure | Plant) -> float:
    ready = isinstance(move, Plant) or (state.cat_ready and move.shape in shapes_beside(move.slot))
    return _worth(state, forest_after(state, move), ready)


def _promising_lures(state: State, random: Random) -> list[Lure]:
    """Some ways to put each wisp on a cell, beginning where the wisp alone would do most good."""
    ways: dict[tuple[str, tuple[int, int]], list[Lure]] = {}
    for slot, shape in _offers(state):
        for lure in lures(state, slot, shape):
            ways.setdefault((state.pond[slot], lure.cell), []).append(lure)
    ideas = random.sample(list(ways), len(ways))
    ideas.sort(key=lambda idea: -state.score_of(state.forest.with_wisp(*idea)).points)
    promising: list[Lure] = []
    for idea in ideas:
        random.shuffle(ways[idea])
        ways[idea].sort(key=lambda lure: lure.shape not in shapes_beside(lure.slot))
        smallest = sorted(ways[idea], key=lambda lure: len(lure.trees))[: _MOST_LURES_A_CELL // 3]
        promising += list(dict.fromkeys(smallest + ways[idea]))[:_MOST_LURES_A_CELL]
    return promising[:_MOST_LURES]


def _offers(state: State) -> list[tuple[int, int]]:
    """One slot for each kind of wisp and each shape: if it can, one that spares the cat."""
    offers: dict[tuple[str, int], int] = {}
    for slot, wisp in enumerate(state.pond):
        for shape in shapes_for(state, slot) if wisp != EMPTY else ():
            if shape in shapes_beside(slot) or (wisp, shape) not in offers:
                offers[wisp, shape] = slot
    return [(slot, shape) for (_, shape), slot in offers.items()]


def _plantings(state: State) -> Iterator[Plant]:
    """The best tree, the best one after that, and the best third."""
    planted = Plant(())
    for _ in range(MOST_TREES):
        cells = tree_cells(forest_after(state, planted), state.size)
        if not cells:
            return
        options = [Plant((*planted.trees, cell)) for cell in cells]
        planted = max(options, key=lambda plant: _worth_after(state, plant))
        yield planted


def _place_cat(state: State) -> MoveCat:
    """Where the wisps that stay score most, and of those the shortest way."""
    forest = state.forest

    def merit(cell: tuple[int, int]) -> tuple[int, int]:
        return state.score_of(forest.with_cat_on(cell).cleared()).points, -steps(cell, forest.cat)

    return MoveCat(max(sorted(forest.cells_of(TREE + CAT)), key=merit))

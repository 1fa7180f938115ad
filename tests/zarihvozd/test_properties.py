"""Whole games of random moves, legal or not."""

import json
from collections import Counter
from itertools import pairwise, product
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.zarihvozd.tables import box, dealt
from voice_host._zarihvozd.files.deal import read_deal
from voice_host._zarihvozd.rules import computer
from voice_host._zarihvozd.rules.forest import WISPS, Forest
from voice_host._zarihvozd.rules.moves import (
    IllegalMove,
    Lure,
    MoveCat,
    Plant,
    Refill,
    from_json,
    to_json,
)
from voice_host._zarihvozd.rules.placing import lures, tree_cells
from voice_host._zarihvozd.rules.referee import play, start
from voice_host._zarihvozd.rules.shapes import flipped, shifted
from voice_host._zarihvozd.rules.state import Phase

seeds = st.integers(0, 2**32)
games = given(seeds, st.integers(2, 4))
seeded = settings(max_examples=15, derandomize=True, deadline=None, database=None)


def attempt(state, random):
    """A move that is often illegal."""
    near = [*state.forest.tiles, *sorted(state.forest.border)]
    slot, shape = random.randrange(8), random.randrange(8)
    cells = shifted(random.choice(state.setup.shapes[shape].poses), *random.choice(near))
    cell, *trees = random.sample(cells, len(cells))
    lure = Lure(slot, shape, cell, tuple(trees))
    others = [Plant(tuple(random.choices(near, k=random.randrange(5)))), MoveCat(cell)]
    if random.random() < 0.2 and state.phase is Phase.TURNS:  # or the last gaps would take ages
        tree = Plant((random.choice(tree_cells(state.forest, state.size)),))
        return random.choice([*lures(state, slot, slot), tree])
    return random.choice([lure] * 4 + others + [Refill(by_cat=random.random() < 0.3)])


def history(seed, players):
    random = Random(seed)
    states, moves = [start(read_deal(dealt(seed, players)))], []
    while states[-1].phase is not Phase.OVER:
        move = attempt(states[-1], random)
        try:
            states.append(play(states[-1], move))
        except IllegalMove as refusal:
            assert str(refusal).endswith(".")
        else:
            moves.append(move)
    return states, moves


@seeded
@games
def test_every_game_ends_after_three_rounds_of_equal_turns(seed, players):
    states, moves = history(seed, players)
    turns = Counter(
        (state.round, state.seat)
        for state, move in zip(states, moves, strict=False)
        if isinstance(move, Lure | Plant)
    )
    results = states[-1].results
    for number, (scores, size, bonus) in enumerate(zip(results, (4, 5, 6), (2, 4, 6), strict=True)):
        assert len({turns[number + 1, seat] for seat in range(players)}) == 1
        full = ["." not in "".join(score.forest.rows(size)) for score in scores]
        assert any(full)
        assert [score.bonus for score in scores] == [bonus * is_full for is_full in full]
    assert list(states[-1].totals().values()) == [
        sum(sum(scores[seat].cards) + scores[seat].bonus for scores in results)
        for seat in range(players)
    ]


@seeded
@games
def test_no_tile_is_lost_and_each_forest_keeps_its_grid_its_cat_and_its_wisps(seed, players):
    states, _ = history(seed, players)
    cats_trees = states[0].setup.stack[8 : 8 + players]
    for before, state in pairwise(states):
        laid = "".join("".join(forest.rows(state.size)) for forest in state.forests)
        loose = state.supply.stack + state.supply.discards + state.face_down + state.pond
        assert sorted(t for t in laid + loose + cats_trees if t in WISPS) == sorted(box().tiles)
        assert (laid.count("T"), laid.count("C")) == (len(state.face_down), players)
        assert len(laid.replace(".", "")) == sum(len(forest.tiles) for forest in state.forests)
        assert state.phase is not Phase.TURNS or state.pond != "." * 8
        for old, new in zip(before.forests, state.forests, strict=True):
            assert all(new.tiles[cell] == old.tiles[cell] for cell in old.cells_of("HOPW"))
            assert state.round == before.round or not new.cells_of("T")


@seeded
@games
def test_the_deal_and_the_moves_in_json_give_back_every_state(seed, players):
    states, moves = history(seed, players)
    deal, stored = json.loads(json.dumps([dealt(seed, players), [to_json(m) for m in moves]]))
    replayed = [start(read_deal(deal))]
    for move in stored:
        replayed.append(play(replayed[-1], from_json(move)))
    assert replayed == states


def is_legal(state, move):
    try:
        play(state, move)
    except IllegalMove:
        return False
    return True


@seeded
@given(seeds)
def test_the_placements_on_offer_are_exactly_the_legal_ones(seed):
    random = Random(seed)
    state = random.choice([s for s in history(seed, 2)[0] if s.phase is Phase.TURNS])
    top, left = state.forest.cat
    everywhere = list(product(range(top - 7, top + 7), range(left - 7, left + 7)))
    legal_trees = [cell for cell in everywhere if is_legal(state, Plant((cell,)))]
    assert tree_cells(state.forest, state.size) == legal_trees
    assert legal_trees
    for slot in (max(state.pond.find("W"), 0), random.randrange(8)):
        placed = product(state.setup.shapes[slot].poses, everywhere)
        tried = [
            Lure(slot, slot, cell, tuple(other for other in cells if other != cell))
            for cells in (shifted(pose, *corner) for pose, corner in placed)
            for cell in cells
        ]
        assert set(lures(state, slot, slot)) == {move for move in tried if is_legal(state, move)}


@seeded
@given(seeds)
def test_no_card_cares_where_a_forest_lies_or_how_it_is_mirrored(seed):
    forest = history(seed, 2)[0][-1].forests[0]
    moved = Forest(dict(zip(flipped(forest.tiles, (0, 9)), forest.tiles.values(), strict=True)))
    for cards in box().decks.values():
        assert [c.wish.score(moved) for c in cards] == [c.wish.score(forest) for c in cards]


@settings(seeded, max_examples=6)
@games
def test_the_computer_has_one_legal_move_in_any_state(seed, players):
    for state in history(seed, players)[0][:-1:5]:
        move = computer.choose(state)
        assert is_legal(state, move)
        assert computer.choose(state) == move

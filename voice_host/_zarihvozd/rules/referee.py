"""The game as a reducer: a state and a move give the next state."""

from dataclasses import replace
from typing import TypeVar

from voice_host._zarihvozd.rules.forest import CAT, EMPTY, SIZES, TREE, Forest
from voice_host._zarihvozd.rules.moves import IllegalMove, Lure, Move, MoveCat, Plant, Refill
from voice_host._zarihvozd.rules.placing import obstacle
from voice_host._zarihvozd.rules.shapes import outline
from voice_host._zarihvozd.rules.state import (
    MOST_TREES,
    POND_SIZE,
    Phase,
    Setup,
    State,
    shapes_beside,
)
from voice_host._zarihvozd.rules.supply import Supply

CAT_HIDDEN = "Kočka je schovaná. Probudí ji stromový tah."

_T = TypeVar("_T")


def start(setup: Setup) -> State:
    seats = len(setup.players)
    pond, supply = Supply(setup.stack, setup.seed).draw(POND_SIZE)
    _, supply = supply.draw(seats)  # the cats' trees
    return State(setup, supply, pond, (Forest({(0, 0): CAT}),) * seats, (True,) * seats)


def play(state: State, move: Move) -> State:
    """The state after the move of the player on turn. Raises IllegalMove."""
    if state.phase is Phase.OVER:
        raise IllegalMove("Hra už skončila.")
    if state.phase is Phase.CATS and not isinstance(move, MoveCat):
        raise IllegalMove("Kolo skončilo. Teď se jen přesouvají kočky.")
    match move:
        case Lure():
            return _end_turn(_lure(state, move))
        case Plant():
            return _end_turn(_plant(state, move))
        case Refill():
            return _refill(state, move)
        case MoveCat():
            return _move_cat(state, move)


def forest_after(state: State, move: Lure | Plant) -> Forest:
    """The player's forest with the move's tiles, legal or not."""
    if isinstance(move, Plant):
        return state.forest.with_trees(move.trees)
    return state.forest.with_wisp(state.pond[move.slot], move.cell, move.trees)


def _lure(state: State, move: Lure) -> State:
    if move.slot not in range(POND_SIZE) or state.pond[move.slot] == EMPTY:
        raise IllegalMove("Na tom místě v tůňce žádná bludička není.")
    if move.shape not in range(POND_SIZE):
        raise IllegalMove("Takový tvar v tůňce není.")
    by_cat = move.shape not in shapes_beside(move.slot)
    if by_cat and not state.cat_ready:
        raise IllegalMove("Ten tvar s bludičkou nesousedí a kočka je schovaná.")
    shape, cells = state.setup.shapes[move.shape], (move.cell, *move.trees)
    if outline(cells) not in shape.poses:
        raise IllegalMove(f"Dílky netvoří tvar „{shape.name}“.")
    if reason := obstacle(state.forest, cells, state.size):
        raise IllegalMove(reason)
    forest, wish = forest_after(state, move), state.setup.wish(state.pond[move.slot])
    if not wish.allows(move.cell, forest):
        raise IllegalMove(f"Tam čaroklobouk nesmí. {wish.placement_text}")
    pond = state.pond[: move.slot] + EMPTY + state.pond[move.slot + 1 :]
    return replace(
        _grown(state, forest, len(move.trees), state.cat_ready and not by_cat), pond=pond
    )


def _plant(state: State, move: Plant) -> State:
    if not 1 <= len(move.trees) <= MOST_TREES:
        raise IllegalMove("Ve stromovém tahu se sází jeden až tři stromy.")
    forest = state.forest
    for cell in move.trees:
        if reason := obstacle(forest, (cell,), state.size):
            raise IllegalMove(reason)
        forest = forest.with_trees([cell])
    return _grown(state, forest, len(move.trees), ready=True)


def _grown(state: State, forest: Forest, trees: int, ready: bool) -> State:
    drawn, supply = state.supply.draw(trees)
    return replace(
        state,
        supply=supply,
        face_down=state.face_down + drawn,
        forests=_with(state.forests, state.seat, forest),
        ready=_with(state.ready, state.seat, ready),
    )


def _refill(state: State, move: Refill) -> State:
    if move.by_cat:
        if not state.cat_ready:
            raise IllegalMove(CAT_HIDDEN)
        return replace(_new_pond(state), ready=_with(state.ready, state.seat, False))
    if state.refilled:
        raise IllegalMove("Tůňka se v tomto tahu už obnovila.")
    if not state.may_refill:
        raise IllegalMove("Bez kočky lze tůňku obnovit, jen když v ní zbývá jediný druh bludiček.")
    return replace(_new_pond(state), refilled=True)


def _new_pond(state: State) -> State:
    pond, supply = state.supply.discard(state.pond.replace(EMPTY, "")).draw(POND_SIZE)
    return replace(state, pond=pond, supply=supply)


def _end_turn(state: State) -> State:
    seat = (state.seat + 1) % len(state.forests)
    if seat or not state.closing:
        return _begin_turn(state, seat)
    results = (*state.results, tuple(map(state.score_of, state.forests)))
    phase = Phase.OVER if state.round == len(SIZES) else Phase.CATS
    return replace(state, results=results, phase=phase, seat=0)


def _begin_turn(state: State, seat: int) -> State:
    """An empty pond must be refilled, so that takes no move."""
    state = replace(state, seat=seat, phase=Phase.TURNS, refilled=False)
    return state if state.pond.strip(EMPTY) else _refill(state, Refill())


def _move_cat(state: State, move: MoveCat) -> State:
    if state.phase is not Phase.CATS:
        raise IllegalMove("Kočka se smí přesunout až na konci kola.")
    if state.forest.tiles.get(move.cell) not in (TREE, CAT):
        raise IllegalMove("Kočka se smí přesunout jen na strom.")
    forests = _with(state.forests, state.seat, state.forest.with_cat_on(move.cell))
    if state.seat + 1 < len(forests):
        return replace(state, forests=forests, seat=state.seat + 1)
    state = replace(
        state,
        round=state.round + 1,
        forests=tuple(forest.cleared() for forest in forests),
        supply=state.supply.discard(state.face_down),
        face_down="",
    )
    return _begin_turn(state, 0)


def _with(values: tuple[_T, ...], seat: int, value: _T) -> tuple[_T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])

import pytest

from tests.zarihvozd.tables import BRANCH, CORNER, DOMINO, LOG, SQUARE, box, dealt, table
from voice_host._zarihvozd.files.deal import read_deal
from voice_host._zarihvozd.rules.moves import IllegalMove, Lure, MoveCat, Plant, Refill
from voice_host._zarihvozd.rules.placing import can_lure
from voice_host._zarihvozd.rules.referee import play, start
from voice_host._zarihvozd.rules.state import Phase
from voice_host._zarihvozd.rules.supply import Supply

ALMOST_FULL = "CTTT THTT TTTT TTT."
LAST_TREE = Plant(((3, 3),))
ONE_TREE = Plant(((0, 1),))
HEART_BESIDE_CAT = Lure(0, DOMINO, (0, 1), ((0, 2),))
HIDDEN = {"ready": (False, False)}


def test_a_game_starts_with_eight_wisps_five_cards_and_ready_cats():
    state = start(read_deal(dealt(1, players=3)))
    assert state.pond == state.setup.stack[:8]
    assert [wish.deck for wish in state.setup.wishes] == list("HOPWT")
    assert [forest.rows(1) for forest in state.forests] == [["C"]] * 3
    assert state.ready == (True,) * 3
    assert len(state.supply.stack) == 160 - 8 - 3


def test_the_shapes_are_the_domino_both_trominoes_and_the_five_tetrominoes():
    assert [(len(shape.cells), len(shape.poses)) for shape in box().shapes] == [
        (2, 2), (3, 2), (3, 4), (4, 2), (4, 1), (4, 4), (4, 8), (4, 4),
    ]  # fmt: skip
    assert len({pose for shape in box().shapes for pose in shape.poses}) == 27


def test_a_basic_turn_lays_a_wisp_with_trees_and_leaves_a_gap_in_the_pond():
    before = table()
    state = play(before, Lure(0, BRANCH, (-1, -1), ((-1, 0), (-1, -2))))
    assert state.forests[0].rows(3) == ["THT", "..C", "..."]
    assert (state.pond, state.seat, state.ready) == (".OPWHOPW", 1, (True, True))
    assert state.supply.stack == before.supply.stack[2:]


def test_the_last_wisp_lies_beside_the_first_shape():
    state = play(table(**HIDDEN), Lure(7, DOMINO, (0, 1), ((0, 2),)))
    assert state.forests[0].rows(3)[0] == "CWT"


def test_any_other_shape_hides_the_cat():
    state = play(table(), Lure(0, SQUARE, (0, 1), ((0, 2), (1, 1), (1, 2))))
    assert state.ready == (False, True)


def test_a_tree_turn_wakes_the_cat_and_a_tree_may_lean_on_the_one_before():
    state = play(table(**HIDDEN), Plant(((0, 1), (0, 2), (1, 0))))
    assert state.forests[0].rows(3) == ["CTT", "T..", "..."]
    assert (state.ready, state.pond) == ((True, False), "HOPWHOPW")


def test_a_basic_turn_leaves_a_hidden_cat_hidden():
    assert play(table(**HIDDEN), HEART_BESIDE_CAT).ready == (False, False)


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (table(pond=".OPWHOPW"), HEART_BESIDE_CAT, "žádná bludička"),
        (table(), Lure(-1, DOMINO, (0, 1), ((0, 2),)), "žádná bludička"),
        (table(), Lure(0, 8, (0, 1), ((0, 2),)), "tvar v tůňce není"),
        (table(**HIDDEN), Lure(0, CORNER, (0, 1), ((0, 2), (1, 1))), "kočka je schovaná"),
        (table(), Lure(0, BRANCH, (0, 1), ((0, 2), (1, 1))), "netvoří tvar „větev“"),
        (table(), Lure(0, DOMINO, (0, 1), ((0, 1),)), "netvoří tvar"),
        (table(), Lure(0, DOMINO, (0, 1), ((0, 0),)), "už dílek leží"),
        (table(), Lure(0, DOMINO, (1, 1), ((1, 2),)), "stranou sousedit"),
        (table(), Lure(2, LOG, (0, 1), ((0, 2), (0, 3), (0, 4))), "mřížky 4×4"),
        (table(), Lure(7, DOMINO, (0, 2), ((0, 1),)), "Smí jen na osm polí kolem kočky"),
        (table(), Plant(()), "jeden až tři"),
        (table(), Plant(((0, 1), (0, 2), (0, 3), (1, 0))), "jeden až tři"),
        (table(), Plant(((0, 1), (0, 1))), "už dílek leží"),
        (table(), Plant(((1, 1),)), "stranou sousedit"),
        (table("CTT"), Plant(((0, 3), (0, -1))), "mřížky 4×4"),
        (table(pond="HH.....O"), Refill(), "jediný druh"),
        (table(pond="HHHHHHHH", refilled=True), Refill(), "už obnovila"),
        (table(**HIDDEN), Refill(by_cat=True), "Kočka je schovaná"),
        (table("CT"), MoveCat((0, 1)), "až na konci kola"),
        (table("CH", phase=Phase.CATS), MoveCat((0, 1)), "jen na strom"),
        (table(phase=Phase.CATS), ONE_TREE, "Kolo skončilo"),
        (table(phase=Phase.OVER), ONE_TREE, "Hra už skončila"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(state, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(state, move)


def test_a_hat_that_has_no_place_cannot_be_taken():
    state = table("CT TT")
    assert can_lure(state, 7, DOMINO)
    state = table("CTTT TT.. T... T...")
    assert can_lure(state, 0, DOMINO)
    assert not can_lure(state, 7, DOMINO)


def test_a_pond_of_one_kind_may_be_refilled_and_the_turn_goes_on():
    before = table(pond="H...H...")
    state = play(before, Refill())
    assert (state.pond, state.supply.discards) == (before.supply.stack[:8], "HH")
    assert (state.seat, state.ready) == (0, (True, True))
    assert play(before, ONE_TREE).pond == "H...H..."


def test_an_empty_pond_is_refilled_as_the_next_turn_starts():
    before = table(pond="H.......")
    assert play(before, HEART_BESIDE_CAT).pond == before.supply.stack[1:9]


def test_the_cat_refills_any_pond_and_then_cannot_choose_a_shape():
    before = table()
    state = play(before, Refill(by_cat=True))
    assert (state.pond, state.seat, state.ready) == (before.supply.stack[:8], 0, (False, True))
    with pytest.raises(IllegalMove, match="schovaná"):
        play(state, Lure(0, CORNER, (0, 1), ((0, 2), (1, 1))))


def test_those_after_the_player_who_filled_her_forest_still_have_a_turn():
    state = play(table("C", ALMOST_FULL, "C", seat=1), LAST_TREE)
    assert (state.phase, state.seat, state.results) == (Phase.TURNS, 2, ())
    state = play(state, ONE_TREE)
    assert state.phase is Phase.CATS
    assert [(s.cards, s.bonus) for s in state.results[0]] == [
        ((0, 0, 0, 0, 1), 0),
        ((8, 0, 0, 0, 15), 2),
        ((0, 0, 0, 0, 2), 0),
    ]


def test_every_full_forest_gets_the_bonus():
    state = play(play(table(ALMOST_FULL, ALMOST_FULL), LAST_TREE), LAST_TREE)
    assert state.totals() == {"Anna": 25, "Šimon": 25}


def test_between_rounds_cats_move_trees_leave_and_wisps_stay():
    state = play(table("CTO", ALMOST_FULL, seat=1, ready=(False, True)), LAST_TREE)
    state = play(play(state, MoveCat((0, 0))), MoveCat((3, 2)))
    assert (state.round, state.size, state.seat, state.phase) == (2, 5, 0, Phase.TURNS)
    assert state.forests[0].rows(3) == ["C.O", "...", "..."]
    assert state.forests[1].rows(3) == ["H..", "...", ".C."]
    assert state.ready == (False, True)


def test_the_third_round_ends_the_game():
    rows = "CTTTTT " + "TTTTTT " * 4 + "TTTTT."
    state = play(table(rows, rows, round=3), Plant(((5, 5),)))
    state = play(state, Plant(((5, 5),)))
    assert state.phase is Phase.OVER
    assert (state.totals(), state.leaders()) == ({"Anna": 42, "Šimon": 42}, ["Anna", "Šimon"])


def test_discards_are_reshuffled_the_same_way_in_every_release():
    drawn, supply = Supply("H", seed=7, discards="HHOOPPWW").draw(5)
    assert (drawn, supply) == ("HHWPW", Supply("OPOH", 7, shuffles=1))

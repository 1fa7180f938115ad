"""Scores traced to their cells, and the cards' examples."""

from dataclasses import replace
from random import Random

import pytest

from tests.zarihvozd.tables import box, forest
from voice_host._base.document import from_data
from voice_host._base.errors import UserError
from voice_host._zarihvozd.files.cards import read_card
from voice_host._zarihvozd.rules.examples import example
from voice_host._zarihvozd.rules.grid import Grid
from voice_host._zarihvozd.rules.tracing import by_rule, credits_of
from voice_host._zarihvozd.ui.scoring import card_view

OURS = {card.wish.name: card.wish for cards in box().decks.values() for card in cards}


def own_card(deck, score, **more):
    return read_card(from_data({"name": "A", "text": "B", "score": score, **more}), deck, True).wish


OWN = [
    own_card("orb", {"per": "run", "points": {"4": 9}}),
    own_card("tree", {"per": "line", "points": {"6": 9}}),
    own_card("heart", {"per": "cluster", "points": -2, "best": True}),
    own_card("pumpkin", {"per": "forest", "count": ["orb", "hat"], "where": "sides", "points": 1}),
    own_card(
        "heart", {"per": "tile", "points": 9, "if": {"count": "kinds", "where": "sides", "min": 3}}
    ),
    own_card(
        "hat",
        [{"per": "tile", "points": 1}, {"per": "column", "points": {"2": 5}}],
        placement={"text": "C", "if": {"count": "distance", "min": 3}},
    ),
]


def traced(card, rows):
    names = Grid.square(6).names
    found = credits_of(OURS[card], forest(rows))
    return [(names(each.part), names(each.counted), each.reason, each.points) for each in found]


def test_a_credit_names_what_scored_and_what_was_counted():
    assert traced("Ve stínu", "HT .C") == [(["A1"], ["B1", "B2"], "2 stromy kolem", 2)]
    assert traced("Daleko od kočky", "CT .P") == [(["B2"], ["A1"], "2 kroky", 2)]
    assert traced("Hluboký hvozd", "THCT") == [(["C1", "D1"], [], "2 stromy", 2)]
    assert traced("Lucerny", "OC") == [
        (["A1"], [], "1 orb v řádku", 3),
        (["A1"], [], "1 orb ve sloupci", 3),
    ]


def test_the_credits_of_any_forest_add_up_to_its_score():
    random = Random(1)
    for _ in range(100):
        tiles = random.sample(["C", *random.choices("TTTHOPW.", k=35)], 36)
        grown = forest(" ".join("".join(tiles[start : start + 6]) for start in range(0, 36, 6)))
        for wish in (*OURS.values(), *OWN):
            assert sum(credit.points for credit in credits_of(wish, grown)) == wish.score(grown)


@pytest.mark.parametrize(
    "wish", [*OURS.values(), *(replace(wish, example=()) for wish in OURS.values()), *OWN]
)
def test_every_card_has_a_short_legal_example_of_all_its_rules(wish):
    shown, _ = example(wish)
    assert all(by_rule(rule, wish, shown) for rule in wish.rules)
    assert all(wish.allows(cell, shown) for cell in shown.cells_of(wish.deck))
    assert len(credits_of(wish, shown)) <= 4


def test_a_hats_limit_is_pictured():
    limit = card_view(own_card("hat", {"per": "tile", "points": 1}, example=["CW.", "...", "..."],
        placement={"text": "C", "if": {"count": "distance", "max": 1}})).limit  # fmt: skip
    assert (limit.forest, limit.allowed) == (["C..", "...", "..."], ["B1", "A2"])


def test_a_card_that_can_never_score_has_an_empty_example():
    assert card_view(own_card("orb", {"per": "row", "points": {"7": 1}})).credits == []


@pytest.mark.parametrize(
    ("rows", "problem"),
    [(["TT"], "jednou kočkou"), (["CX"], "písmeny"), (["CTTTTTT"], "nejvýše 6×6")],
)
def test_a_malformed_example_is_refused(rows, problem):
    with pytest.raises(UserError, match=problem):
        own_card("orb", {"per": "tile", "points": 1}, example=rows)

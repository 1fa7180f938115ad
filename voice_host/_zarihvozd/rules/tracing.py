"""Traces a card's points to the cells that gave them."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, replace

from voice_host._words.czech import counted
from voice_host._zarihvozd.rules.forest import (
    CAT,
    HAT,
    HEART,
    ORB,
    PUMPKIN,
    TREE,
    WISPS,
    Cell,
    Forest,
)
from voice_host._zarihvozd.rules.wishes import DISTANCE, KINDS, Measure, Part, Rule, Wish

_TREES = ("strom", "stromy", "stromů")
_NOUNS = {
    HEART: ("srdce", "srdce", "srdcí"),
    ORB: ("orb", "orby", "orbů"),
    PUMPKIN: ("dýně", "dýně", "dýní"),
    HAT: ("klobouk", "klobouky", "klobouků"),
    TREE: _TREES,
    TREE + CAT: _TREES,
    CAT: ("kočka", "kočky", "koček"),
    "".join(WISPS): ("bludička", "bludičky", "bludiček"),
    KINDS: ("druh", "druhy", "druhů"),
    DISTANCE: ("krok", "kroky", "kroků"),
}
_ANY_TILES = ("dílek", "dílky", "dílků")
_WHERE = {
    "sides": "vedle",
    "corners": "rohem",
    "around": "kolem",
    "row": "v řádku",
    "column": "ve sloupci",
    "diagonals": "šikmo",
}


@dataclass(frozen=True)
class Credit:
    """The points of one part, by one rule."""

    part: Part
    counted: Set[Cell]  # the other tiles that decided how many
    reason: str  # "3 stromy kolem"
    points: int


def credits_of(wish: Wish, forest: Forest) -> list[Credit]:
    """They add up to the card's score."""
    return [credit for rule in wish.rules for credit in by_rule(rule, wish, forest)]


def by_rule(rule: Rule, wish: Wish, forest: Forest) -> list[Credit]:
    own = forest.cells_of(wish.own)
    # A lone tile scores for its row and for its column, and each credit must say which it is.
    rules = [replace(rule, per=per) for per in ("row", "column")] if rule.per == "line" else [rule]
    found = [
        _credit(each, wish, part, forest)
        for each in rules
        for part in sorted(each.parts(own, forest), key=sorted)
    ]
    if rule.best and found:
        found = [max(found, key=lambda credit: credit.points)]
    return [credit for credit in found if credit.points]


def _credit(rule: Rule, wish: Wish, part: Part, forest: Forest) -> Credit:
    count = rule.measure.of(part, forest)
    measures = (rule.measure, *(condition.measure for condition in rule.conditions))
    cells = {cell for measure in measures for cell in _counted(measure, part, forest)}
    reason = counted(count, *_NOUNS.get(rule.measure.count or wish.own, _ANY_TILES))
    if where := _WHERE.get(rule.measure.where if rule.measure.count else rule.per):
        reason += f" {where}"
    return Credit(part, cells.difference(part), reason, rule.points_for(count))


def _counted(measure: Measure, part: Part, forest: Forest) -> Iterator[Cell]:
    if measure.count == DISTANCE:
        yield forest.cat
    elif measure.count == KINDS:
        one_of_each = {forest.tiles[cell]: cell for cell in sorted(measure.seen(part, forest))}
        yield from (cell for tile, cell in one_of_each.items() if tile in WISPS)
    elif measure.count:
        yield from (c for c in measure.seen(part, forest) if forest.tiles[c] in measure.count)

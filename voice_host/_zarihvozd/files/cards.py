"""Wish cards as they are written in YAML, and stored with a game."""

from collections.abc import Mapping
from dataclasses import dataclass

from voice_host._base.document import Node
from voice_host._zarihvozd.rules.forest import CAT, DECKS, EMPTY, HAT, SIZES, TREE, WISPS
from voice_host._zarihvozd.rules.wishes import (
    DISTANCE,
    KINDS,
    PARTS,
    PLACES,
    Condition,
    Measure,
    Rule,
    Wish,
)

_MOST = 99  # of any count or points
_MOST_RULES = 8  # on one card; the computer player's time grows with them
_LONGEST_NAME = 30
_LONGEST_TEXT = 160  # still fits a card on the screen


@dataclass(frozen=True)
class Card:
    wish: Wish
    written: object  # as JSON, so that a stored game does not depend on any file


def read_card(node: Node, deck: str, cat_is_tree: bool) -> Card:
    """Raises UserError with the card's name and the line."""
    if not isinstance(node.value, dict):
        raise node.error("čekám kartu s klíči name, text a score.")
    if "name" in node.value:
        _name_errors(node, f"karta „{node.value['name'].text()}“")
    fields = node.mapping(("name", "text", "score", "placement", "example"))
    tiles = {**DECKS, "cat": CAT, "wisp": "".join(WISPS), "tree": TREE + CAT * cat_is_tree}
    rules = tuple(_rule(rule, tiles) for rule in _one_or_more(node.required("score")))
    limit: tuple[Condition, ...] = ()
    limit_text = ""
    if placement := fields.get("placement"):
        if DECKS[deck] != HAT:
            raise placement.error("omezení mají jen čaroklobouky. Odstraňte ho.")
        placement.mapping(("text", "if"))
        limit = _conditions(placement.required("if"), tiles)
        limit_text = _short(placement.required("text"), _LONGEST_TEXT)
    name = _short(node.required("name"), _LONGEST_NAME)
    text = _short(node.required("text"), _LONGEST_TEXT)
    example = _example(fields["example"]) if "example" in fields else ()
    wish = Wish(DECKS[deck], name, text, tiles[deck], rules, limit, limit_text, example)
    return Card(wish, _plain(node))


def _example(node: Node) -> tuple[str, ...]:
    rows = tuple(row.upper().replace("…", "...") for row in node.texts())
    letters = "".join(rows)
    if set(letters) - {TREE, CAT, EMPTY, *WISPS} or letters.count(CAT) != 1:
        raise node.error(
            "les kreslete písmeny T, H, O, P, W, tečkami a jednou kočkou C, například [TH., CT.]."
        )
    if max(len(rows), *map(len, rows)) > SIZES[-1]:
        raise node.error(f"les smí mít nejvýše {SIZES[-1]}×{SIZES[-1]} polí. Zmenšete ho.")
    return rows


def _name_errors(node: Node, card: str, key: str = "") -> None:
    node.label = f"{card}, {key}" if key else card
    if isinstance(node.value, dict):
        # Copies, as an alias shares its nodes with other cards.
        node.value = {k: Node(v.value, v.source, v.line) for k, v in node.value.items()}
        for name, child in node.value.items():
            _name_errors(child, card, name)
    elif isinstance(node.value, list):
        node.value = [Node(item.value, item.source, item.line) for item in node.value]
        for child in node.value:
            _name_errors(child, card, key)


def _plain(node: Node) -> object:
    if isinstance(node.value, dict):
        return {name: _plain(child) for name, child in node.value.items()}
    return node.value if isinstance(node.value, str) else [_plain(item) for item in node.value]


def _short(node: Node, longest: int) -> str:
    if len(text := node.text()) > longest:
        raise node.error(f"text má přes {longest} znaků. Zkraťte ho.")
    return text


def _one_or_more(node: Node) -> list[Node]:
    items = node.value if isinstance(node.value, list) else [node]
    if not node.value:
        raise node.error("chybí hodnota. Doplňte ji.")
    if len(items) > _MOST_RULES:
        raise node.error(f"seznam smí mít nejvýše {_MOST_RULES} položek. Zkraťte ho.")
    return items


def _rule(node: Node, tiles: Mapping[str, str]) -> Rule:
    fields = node.mapping(("per", "count", "where", "points", "if", "best"))
    return Rule(
        node.required("per").one_of(PARTS),
        _measure(node, tiles),
        _points(node.required("points")),
        _conditions(fields["if"], tiles) if "if" in fields else (),
        "best" in fields and fields["best"].flag(),
    )


def _points(node: Node) -> int | tuple[tuple[int, int], ...]:
    if isinstance(node.value, str):
        return node.integer(-_MOST, _MOST)
    if isinstance(node.value, list) or not node.value:
        raise node.error("čekám číslo, nebo tabulku „počet: body“, například {1: 2, 3: 5}.")
    table: dict[int, int] = {}
    for written, points in node.value.items():
        count = Node(written, node.source, points.line, node.label).integer(0, _MOST)
        if count in table:
            raise points.error(f"počet {count} je v tabulce podruhé. Ponechte jen jeden.")
        table[count] = points.integer(-_MOST, _MOST)
    return tuple(sorted(table.items()))


def _conditions(node: Node, tiles: Mapping[str, str]) -> tuple[Condition, ...]:
    conditions = []
    for item in _one_or_more(node):
        fields = item.mapping(("count", "where", "min", "max"))
        if "min" not in fields and "max" not in fields:
            raise item.error("podmínce chybí „min“ nebo „max“. Doplňte aspoň jedno.")
        least = fields["min"].integer(0, _MOST) if "min" in fields else 0
        most = fields["max"].integer(least, _MOST) if "max" in fields else _MOST
        conditions.append(Condition(_measure(item, tiles), least, most))
    return tuple(conditions)


def _measure(node: Node, tiles: Mapping[str, str]) -> Measure:
    count, where = node.mapping().get("count"), node.mapping().get("where")
    if not count:
        if where:
            raise where.error("chybí klíč „count“, který říká, co se tam počítá. Doplňte ho.")
        return Measure()
    if isinstance(count.value, list):
        counted = "".join(tiles[item.one_of(tiles)] for item in _one_or_more(count))
    else:
        word = count.one_of((*tiles, KINDS, DISTANCE))
        counted = tiles.get(word, word)
    if counted != DISTANCE:
        return Measure(counted, node.required("where").one_of(PLACES))
    if where:
        raise where.error("vzdálenost se měří vždy od kočky. Odstraňte klíč „where“.")
    return Measure(DISTANCE)

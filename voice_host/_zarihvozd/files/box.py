"""What is in the box: tiles, shapes, the bonus and the decks, from YAML."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from voice_host._base.document import Node, load, suggestion
from voice_host._base.errors import UserError
from voice_host._base.paths import configs_dir
from voice_host._words.czech import key, without_accents
from voice_host._zarihvozd.files.cards import Card, read_card
from voice_host._zarihvozd.rules.forest import DECKS, SIZES, TREE, groups
from voice_host._zarihvozd.rules.shapes import Shape, outline
from voice_host._zarihvozd.rules.state import FEWEST_TILES, POND_SIZE

FORMAT = 1
DECK_NAMES = dict(
    zip(DECKS.values(), ("srdce", "orby", "dýně", "čaroklobouky", "stromy"), strict=True)
)

_KEYS = ("format", "tiles", "shapes", "bonus", "cat_is_tree", "wishes")
_MOST_TILES = 500  # of one kind
_LARGEST_SHAPE = 6
_LONGEST_SHAPE_NAME = 16


@dataclass(frozen=True)
class Box:
    tiles: str
    shapes: tuple[Shape, ...]
    bonus: tuple[int, ...]
    cat_is_tree: bool
    decks: Mapping[str, tuple[Card, ...]]  # in the order of DECKS

    def chosen(self, names: Sequence[str]) -> dict[str, Card]:
        """The named cards, by deck."""
        cards = {plain(c.wish.name): (deck, c) for deck in self.decks for c in self.decks[deck]}
        chosen: dict[str, Card] = {}
        for name in names:
            if plain(name) not in cards:
                hint = suggestion(name, (card.wish.name for _, card in cards.values()))
                raise UserError(
                    f"Kartu přání „{name}“ neznám.{hint} "
                    "Všechny vypíše příkaz „voice-host zarihvozd cards“."
                )
            deck, card = cards[plain(name)]
            if chosen.setdefault(deck, card) is not card:
                raise UserError(
                    f"Karty „{chosen[deck].wish.name}“ a „{card.wish.name}“ jsou z téhož balíčku. "
                    "Vyberte jen jednu."
                )
        return chosen

    def completed(self, names: Sequence[str], others: Sequence[str]) -> tuple[str, ...]:
        """`names`, and for the remaining decks those of `others` that this box has."""
        taken = self.chosen(names)
        rest = (cards for deck, cards in self.decks.items() if deck not in taken)
        held = ([card.wish.name for card in cards if card.wish.name in others] for cards in rest)
        return (*names, *(found[0] for found in held if found))


def plain(name: str) -> str:
    return without_accents(key(name))


def load_box(own: Path | None = None) -> Box:
    """Our box, with each key and each deck that the owner's file gives in place of ours."""
    root = load(configs_dir() / "zarihvozd" / "box.yaml")
    fields = dict(root.mapping(_KEYS))
    decks = dict(fields["wishes"].mapping(DECKS))
    if own:
        root = load(own)
        if not root.value:
            raise root.error(f"soubor je prázdný. Může mít klíče {', '.join(_KEYS)}.")
        if isinstance(root.value, dict) and "format" in root.value:
            _check_format(root.value["format"])
        fields |= root.mapping(_KEYS)
        decks |= fields["wishes"].mapping(DECKS)
    cat_is_tree = fields["cat_is_tree"].flag()
    return Box(
        _tiles(fields["tiles"]),
        read_shapes(fields["shapes"]),
        read_bonus(fields["bonus"]),
        cat_is_tree,
        read_decks(decks, cat_is_tree),
    )


def _check_format(node: Node) -> None:
    if node.integer(1, 1_000) > FORMAT:
        raise node.error("soubor je pro novější verzi programu. Aktualizujte program.")


def _tiles(node: Node) -> str:
    wisps = {name: letter for name, letter in DECKS.items() if letter != TREE}
    node.mapping(wisps)
    tiles = "".join(wisps[name] * node.required(name).integer(1, _MOST_TILES) for name in wisps)
    if len(tiles) < FEWEST_TILES:
        raise node.error(
            f"dílků je {len(tiles)}, ale čtyři lesy a tůňka jich potřebují {FEWEST_TILES}. "
            "Přidejte další."
        )
    return tiles


def read_bonus(node: Node) -> tuple[int, ...]:
    if not isinstance(node.value, list) or len(node.value) != len(SIZES):
        raise node.error("čekám tři čísla, pro každé kolo jedno, například [2, 4, 6].")
    return tuple(item.integer(0, 99) for item in node.value)


def read_shapes(node: Node) -> tuple[Shape, ...]:
    shapes: dict[str, Shape] = {}
    for name, drawing in node.mapping().items():
        if not plain(name) or plain(name) in shapes or len(name) > _LONGEST_SHAPE_NAME:
            raise drawing.error(
                f"tvar potřebuje vlastní jméno, nejvýše o {_LONGEST_SHAPE_NAME} znacích."
            )
        shapes[plain(name)] = _shape(name, drawing)
    if len(shapes) != POND_SIZE:
        raise node.error(f"tvarů má být {POND_SIZE}, ne {len(shapes)}.")
    return tuple(shapes.values())


def _shape(name: str, drawing: Node) -> Shape:
    rows = [row.upper().replace("…", "...") for row in drawing.texts()]
    if set("".join(rows)) - set("X."):
        raise drawing.error("tvar kreslete písmenem X a tečkami, například [XXX, .X.].")
    cells = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "X"]
    if not 1 <= len(cells) <= _LARGEST_SHAPE:
        raise drawing.error(f"tvar má mít 1 až {_LARGEST_SHAPE} dílků, ne {len(cells)}.")
    if len(list(groups(cells))) > 1:
        raise drawing.error("dílky tvaru se musejí dotýkat stranami.")
    return Shape(name, outline(cells))


def drawn(shape: Shape) -> list[str]:
    height, width = (max(axis) + 1 for axis in zip(*shape.cells, strict=True))
    return [
        "".join("X" if (r, c) in shape.cells else "." for c in range(width)) for r in range(height)
    ]


def read_decks(nodes: Mapping[str, Node], cat_is_tree: bool) -> dict[str, tuple[Card, ...]]:
    decks: dict[str, tuple[Card, ...]] = dict.fromkeys(DECKS, ())
    named: dict[str, Node] = {}
    for deck in DECKS:
        if not nodes[deck].items():
            raise nodes[deck].error("balíček je prázdný. Přidejte kartu, nebo ho vynechte.")
        for node in nodes[deck].items():
            card = read_card(node, deck, cat_is_tree)
            if (first := named.setdefault(plain(card.wish.name), node)) is not node:
                raise node.error(
                    f"stejně se jmenuje i karta v {first.source}:{first.line}. Jednu přejmenujte."
                )
            decks[deck] += (card,)
    return decks

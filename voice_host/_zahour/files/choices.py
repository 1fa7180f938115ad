"""The choices of a game file, in English or in the page's own Czech words."""

from collections.abc import Mapping, Sequence

from voice_host._base.document import Node
from voice_host._words.czech import key, without_accents

Choices = Mapping[str, Sequence[str]]  # each value's Czech names

VARIANTS: Choices = {"speed": ["rychlostní"], "timed": ["časová"]}
DICE: Choices = {
    "auto": ["hází se samo", "samo"],
    "asked": ["hází se na povel", "na povel"],
    "own": ["máme vlastní", "vlastní"],
}
COLOUR_NAMES: Choices = {
    "red": ["červená"],
    "blue": ["modrá"],
    "green": ["zelená"],
    "yellow": ["žlutá"],
    "purple": ["fialová"],
    "orange": ["oranžová"],
}
LEVELS: Choices = {
    "easy": ["lehký", "lehká", "začátečník"],
    "medium": ["střední", "pokročilý"],
    "hard": ["těžký", "těžká", "mistr"],
}
_FLAGS: Choices = {"true": ["ano", "yes"], "false": ["ne", "no"]}


def plain(text: str) -> str:
    """Without case, accents and punctuation."""
    return without_accents(key(text))


def meant(text: str, choices: Choices) -> str | None:
    spellings = {plain(name): value for value, names in choices.items() for name in (value, *names)}
    return spellings.get(plain(text))


def chosen(node: Node, choices: Choices) -> str:
    return meant(node.text(), choices) or node.one_of(choices)


def is_on(node: Node) -> bool:
    return chosen(node, _FLAGS) == "true"


def noted_kind(typed: str) -> tuple[str, dict[str, object]]:
    """The name, and the keys that a note sets: "Kuba (dítě)", "Robot (mistr)"."""
    name, _, note = typed.partition("(")
    if level := meant(note, LEVELS):
        return name.strip(), {"computer": level}
    return (name.strip(), {"child": True}) if plain(note) == "dite" else (typed, {})

"""The host's fixed Czech: commands, fillers and the names of letters, all from configs/."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import TypeVar

from voice_host._base.document import load
from voice_host._base.paths import configs_dir
from voice_host._words.czech import key, without_accents

Wordings = Mapping[str, str]  # what can be said -> what it means
Meant = TypeVar("Meant")


@cache
def word_lists(file: str) -> dict[str, list[str]]:
    return {name: node.texts() for name, node in load(configs_dir() / file).mapping().items()}


def links() -> list[str]:
    return word_lists("talk.yaml")["links"]


@cache
def fillers() -> frozenset[str]:
    return frozenset(links() + word_lists("talk.yaml")["fillers"])


@cache
def sentence_words() -> frozenset[str]:
    return frozenset(word_lists("talk.yaml")["sentence"])


def letter_name(letter: str) -> str:
    return word_lists("letters.yaml").get(letter, [letter])[0]


def letter_example(letter: str) -> str | None:
    return word_lists("letters.yaml").get(letter, [None, None])[1]


def commands(names: Collection[str] | None = None, file: str = "commands.yaml") -> dict[str, str]:
    """The wordings of the named commands, or of all."""
    return {
        wording: name
        for name, wordings in word_lists(file).items()
        if names is None or name in names
        for wording in wordings
    }


def meaning(text: str, wordings: Mapping[str, Meant]) -> Meant | None:
    """What an utterance means when, fillers aside, it is one of the wordings and no more."""
    words = key(text).split()
    bare = [word for word in words if word not in fillers()]
    for spell in (str, without_accents):
        known = {spell(key(wording)): name for wording, name in wordings.items()}
        for start in range(len(words)):
            for end in range(len(words), start, -1):
                name = known.get(spell(" ".join(words[start:end])))
                if name and all(word in fillers() for word in words[:start] + words[end:]):
                    return name
            if words[start] not in fillers():
                break
        # "ano, ano" and "ne, neuznáváme"
        if len(names := {known.get(spell(word)) for word in bare}) == 1 and None not in names:
            return names.pop()
    return None

"""What an engine reads in one segment of sound, before anybody knows who said it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Protocol

from voice_host._audio.activity import Segment
from voice_host._recognition.protocol import Phrase, Role
from voice_host._words.language import sentence_words
from voice_host._words.names import is_given_name
from voice_host._words.talk import is_aside


@dataclass(frozen=True)
class Context:
    """The list that is probably being said."""

    fields: frozenset[str] = frozenset()
    said: frozenset[str] = frozenset()
    talk: bool = False  # a sentence is going on instead

    def after(self, phrase: Phrase) -> "Context":
        if phrase.role is not Role.ANSWER:
            return self
        fields = self.fields & phrase.fields or phrase.fields
        return replace(self, fields=fields, said=self.said | {phrase.text})

    def expects(self, phrase: Phrase) -> bool:
        return bool(self.fields & phrase.fields) and phrase.text not in self.said

    def forbids(self, phrase: Phrase) -> bool:
        """Whether saying it would be a mistake."""
        misfit = bool(self.fields and phrase.fields) and not self.fields & phrase.fields
        return misfit or phrase.role is Role.USED or phrase.text in self.said


@dataclass(frozen=True)
class Word:
    text: str
    phrase: Phrase | None = None
    doubtful: bool = True
    shaky: bool = True  # too weak to put a player out
    contested: bool = False  # another phrase fitted nearly as well
    odds: float = -inf  # their logarithm, that it was said
    start: float = 0.0  # on the ear's clock
    end: float = 0.0


def in_company(words: Sequence[Word], context: Context) -> list[Word]:
    """Doubts the phrases of a sentence, and a command that is not alone."""
    strangers = sum(not (w.phrase or is_aside(w.text) or is_given_name(w.text)) for w in words)
    own = (w for w in words if not w.phrase or w.phrase.role is Role.ANSWER)
    marks = sum(word.text.lower() in sentence_words() for word in own)
    sentence = context.talk or strangers > 1 or (strangers > 0 and marks > 1)
    roles = [word.phrase.role if word.phrase else None for word in words]
    alone = set(roles) <= {Role.COMMAND, Role.LINK}
    return [
        replace(word, doubtful=word.doubtful or sentence or (role is Role.COMMAND and not alone))
        for word, role in zip(words, roles, strict=True)
    ]


class Reader(Protocol):
    """An engine's part in hearing one vocabulary."""

    def __call__(self, segment: Segment, context: Context) -> list[Word]:
        """The words in order. It keeps no state, so it may be given any sound at any time."""

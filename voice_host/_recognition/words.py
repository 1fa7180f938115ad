"""What an engine reads in one segment of sound, before anybody knows who said it."""

from dataclasses import dataclass, replace
from typing import Protocol

from voice_host._audio.activity import Segment
from voice_host._recognition.protocol import Phrase, Role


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
    start: float = 0.0  # on the ear's clock
    end: float = 0.0


class Reader(Protocol):
    """An engine's part in hearing one vocabulary."""

    def __call__(self, segment: Segment, context: Context) -> list[Word]:
        """The words in order. It keeps no state, so it may be given any sound at any time."""

"""Follows the lists that players are saying, so that a mishearing never becomes a mistake."""

from dataclasses import dataclass

from voice_host._recognition.protocol import Phrase, Role
from voice_host._recognition.words import Context, Word
from voice_host._words.heard import HeardWord

_LIST_GAP = 6.5  # seconds in which an answer may continue the last one's list, or complete it
_HOLDER_GAP = 3.0  # and in which it is likely to be by the same player


@dataclass(frozen=True)
class _Answer:
    phrase: Phrase
    heard: HeardWord
    contested: bool


@dataclass(frozen=True)
class Lists:
    """The accepted answers since the last long gap."""

    _answers: tuple[_Answer, ...] = ()

    def at(self, moment: float) -> "Lists":
        return self if self._gap(moment) <= _LIST_GAP else Lists()

    def holder(self, moment: float) -> str | None:
        return self._answers[-1].heard.speaker if self._gap(moment) <= _HOLDER_GAP else None

    def context(self) -> Context:
        """For sound whose speaker is not known yet."""
        return _context(self._answers)

    def after(self, word: Word, heard: HeardWord) -> "Lists":
        if not word.phrase or word.phrase.role is not Role.ANSWER or heard.doubtful:
            return self
        return Lists((*self._answers, _Answer(word.phrase, heard, word.contested)))

    def is_unfair(self, word: Word, heard: HeardWord) -> bool:
        """Whether it would put its speaker out, though it or her earlier word may be misheard."""
        own = tuple(each for each in self._answers if _may_share_speaker(each.heard, heard))
        if not word.phrase or not _context(own).forbids(word.phrase):
            return False
        return word.shaky or (word.phrase.role is Role.ANSWER and any(a.contested for a in own))

    def _gap(self, moment: float) -> float:
        return moment - self._answers[-1].heard.end if self._answers else float("inf")


def _context(answers: tuple[_Answer, ...]) -> Context:
    context = Context()
    for answer in answers:
        context = context.after(answer.phrase)
    return context


def _may_share_speaker(one: HeardWord, other: HeardWord) -> bool:
    return one.speaker == other.speaker or one.speaker_unsure or other.speaker_unsure

"""What may be said, and how likely it is: the vocabulary, common Czech, and any other sound.

Words are known by their sound, so every spelling and every way to split it into tokens counts.
"""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from voice_host._recognition.sounding import Sounding
from voice_host._recognition.sounds import sound_key
from voice_host._words.commonness import commonest

_COMMON_WORDS = 60_000

# Log-probabilities that steer the search. The readings are weighed more finely afterwards.
_COMMON = -2.2
_UNKNOWN = -5.5
_WORD = -0.5
_LETTER = 0.3
_SPACE = -1.0  # inside a phrase
_RUN_ON = -2.0  # no space between two phrases


class State(NamedTuple):
    done: tuple[str, ...] = ()  # the keys of the words said
    begun: str = ""  # the key of the word being said, so far
    spaced: bool = False  # it has a space inside, so it must become a phrase of the vocabulary


class Czech:
    """The model's tokens and the common words, by their sound."""

    def __init__(self, spellings: Sequence[str]) -> None:
        self.spellings = spellings
        self.token_keys = [sound_key(spelling) for spelling in spellings]
        self.words = {sound_key(word): word for word in reversed(commonest(_COMMON_WORDS))}
        self._keys = sorted(self.words)

    def begins_a_word(self, key: str) -> bool:
        place = bisect_left(self._keys, key)
        return place < len(self._keys) and self._keys[place].startswith(key)


class Lexicon:
    def __init__(self, sounding: Sounding, czech: Czech) -> None:
        self._sounding = sounding
        self._czech = czech
        self._prospects: dict[str, float] = {"": 0.0}

    def advance(self, state: State, token: int) -> list[tuple[State, float]]:
        """The states that the token leads to, each with its change of the bonus."""
        spelling, key = self._czech.spellings[token], self._czech.token_keys[token]
        is_spaced = spelling.startswith(" ") and bool(state.begun)
        if not key and not is_spaced:
            return self.ended(state)
        following = []
        if is_spaced:
            for ended, gain in self.ended(state):
                following.append((State(ended.done, key), gain + self._prospect(key)))
        elif (name := self._sounding.name(state.begun)) and self._sounding.begins_a_phrase(key):
            following.append((State((*state.done, name), key), self._prospect(key) + _RUN_ON))
        longer = state.begun + key.removeprefix(state.begun[-1:])
        spaced = is_spaced or state.spaced
        if not spaced or self._sounding.begins_a_phrase(longer):
            gain = self._prospect(longer) - self._prospect(state.begun) + _SPACE * is_spaced
            following.append((State(state.done, longer, spaced), gain))
        return following

    def ended(self, state: State) -> list[tuple[State, float]]:
        """The state after the word ends here, if it can."""
        key = state.begun
        if not key:
            return [(state, 0.0)]
        if name := self._sounding.name(key):
            return [(State((*state.done, name)), 0.0)]
        if state.spaced:
            return []
        bonus = _WORD + _LETTER * len(key) + (_COMMON if key in self._czech.words else _UNKNOWN)
        return [(State((*state.done, key)), bonus - self._prospect(key))]

    def _prospect(self, begun: str) -> float:
        """The bonus of the best word that starts so."""
        if (known := self._prospects.get(begun)) is None:
            known = _WORD + _LETTER * len(begun)
            if not self._sounding.begins_a_phrase(begun):
                known += _COMMON if self._czech.begins_a_word(begun) else _UNKNOWN
            self._prospects[begun] = known
        return known


class ClosedLexicon(Lexicon):
    """Nothing but the vocabulary, so that no other word crowds a faint phrase out of the beam."""

    def advance(self, state: State, token: int) -> list[tuple[State, float]]:
        following = super().advance(state, token)
        return [each for each in following if self._sounding.begins_a_phrase(each[0].begun)]

    def ended(self, state: State) -> list[tuple[State, float]]:
        is_whole = not state.begun or self._sounding.name(state.begun)
        return super().ended(state) if is_whole else []

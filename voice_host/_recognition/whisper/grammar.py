"""Which of Whisper's tokens keep a transcript inside the vocabulary.

Phrases are never tokenised. A token fits if its sound continues some phrase's sound, so every
spelling and every way to split it counts.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voice_host._recognition.sounding import Sounding
from voice_host._recognition.sounds import sound_key

Tokens = NDArray[np.intp]

_PUNCTUATION = (b".", b",", b"!", b"?", b"...", b"-", b"'")
_NO_TOKENS: Tokens = np.zeros(0, np.intp)
_cached_key = lru_cache(maxsize=1 << 14)(sound_key)


class State(NamedTuple):
    done: tuple[str, ...] = ()  # the keys of the phrases said
    begun: str = ""  # the key of the phrase being said, so far
    half: bytes = b""  # the first byte of a letter that the next token finishes


class Alphabet:
    """Whisper's tokens by their sound."""

    def __init__(self, spellings: Sequence[bytes]) -> None:
        self.spellings = spellings
        anywhere = [spellings.index(mark) for mark in _PUNCTUATION]
        second_halves = []
        by_start = defaultdict(list)
        for token, spelling in enumerate(spellings):
            if 0x80 <= spelling[0] < 0xC0:
                second_halves.append(token)
            elif spelling[-1] >= 0xC0:  # it ends with half a letter
                anywhere.append(token)
            elif key := sound_key(spelling.decode()):
                by_start[key[:2]].append(token)
        self.anywhere, self.second_halves = np.array(anywhere), np.array(second_halves)
        self.by_start = {start: np.array(tokens) for start, tokens in by_start.items()}


class Grammar:
    """Any run of the phrases, with punctuation between them."""

    def __init__(self, sounding: Sounding, alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        self.sounding = sounding
        self._continuations: dict[str, Tokens] = {}

    def candidates(self, state: State) -> Tokens:
        """The tokens worth trying with `advance`."""
        if state.half:
            return self.alphabet.second_halves
        if self.sounding.name(state.begun):
            wanted = np.zeros(len(self.alphabet.spellings), bool)
            wanted[self._continuing(state.begun)] = wanted[self._continuing("")] = True
            return np.flatnonzero(wanted)
        return self._continuing(state.begun)

    def advance(self, state: State, token: int) -> Iterator[State]:
        spelling = state.half + self.alphabet.spellings[token]
        half = spelling[-1:] if spelling[-1] >= 0xC0 else b""
        key = _cached_key(spelling.removesuffix(half).decode(errors="ignore"))
        is_mark = not key and not half
        if (name := self.sounding.name(state.begun)) and (is_mark or spelling.startswith(b" ")):
            if self.sounding.begins_a_phrase(key):
                yield State((*state.done, name), key, half)
            if is_mark and spelling not in b" -'":
                return
        if is_mark and not state.begun and state.done:
            return
        longer = state.begun + key.removeprefix(state.begun[-1:])
        if self.sounding.begins_a_phrase(longer):
            yield State(state.done, longer, half)

    def finished(self, state: State) -> tuple[str, ...]:
        """The keys of the phrases said, if the transcript may end here."""
        name = self.sounding.name(state.begun)
        if state.half or (state.begun and not name):
            return ()
        return (*state.done, name) if name else state.done

    def _continuing(self, begun: str) -> Tokens:
        """The tokens whose first two sounds can follow."""
        if begun not in self._continuations:
            following = self.sounding.following
            starts = {*following(begun)}
            starts |= {one + other for one in starts for other in following(begun + one)}
            if begun:  # a token may repeat the last letter
                starts |= {begun[-1], *(begun[-1] + one for one in following(begun))}
            groups = [self.alphabet.by_start.get(start, _NO_TOKENS) for start in sorted(starts)]
            self._continuations[begun] = np.concatenate([self.alphabet.anywhere, *groups])
        return self._continuations[begun]

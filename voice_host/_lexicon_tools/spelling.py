"""Finds words that no dictionary has and that are one slip from a word that is known."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from voice_host._base.textfile import read_text, write_text
from voice_host._words.czech import sort_key, without_accents
from voice_host._words.grammar import VOWELS, dictionary

CONFIRMED_FILE = "spelling.txt"
_CONFIRMED_HEADER = "# Words that look like typos and are right. Add one with `lexicon confirm`.\n"

# Among shorter words, nearly every right one is a letter away from another.
_LEAST_LETTERS = 4
_LEAST_FOR_SWAP = 5
_LEAST_FOR_COMMON = 6  # a word of both the dictionary and the lexicons
_LEAST_FOR_ANY_SLIP = 7

_VOWELS = "".join(VOWELS)
_DOUBLED = re.compile(r"(.)\1")


def confirmed_words(folder: Path) -> set[str]:
    path = folder / CONFIRMED_FILE
    lines = read_text(path).splitlines() if path.is_file() else []
    return {word for line in lines for word in line.partition("#")[0].lower().split()}


def confirm(folder: Path, words: Iterable[str]) -> None:
    confirmed = sorted(confirmed_words(folder) | {word.lower() for word in words}, key=sort_key)
    write_text(folder / CONFIRMED_FILE, _CONFIRMED_HEADER + "".join(f"{w}\n" for w in confirmed))


def _by_ear(word: str) -> str:
    """What a word shares with its usual misspellings: accents, i and y, mě, doubled letters."""
    return _DOUBLED.sub(r"\1", without_accents(word.replace("mně", "mě")).replace("y", "i"))


class Speller:
    """Knows simplemma's dictionary, and takes corrections from the lexicons' own words too."""

    def __init__(self, language: str, lexicon_words: Collection[str]) -> None:
        self._known = {form.lower() for form in dictionary(language)}
        self._common = self._known.intersection(lexicon_words)
        headwords = {headword.lower() for headword in dictionary(language).values()}
        self._forwards = sorted(headwords.union(lexicon_words))
        self._backwards = sorted(word[::-1] for word in self._forwards)
        self._by_ear: dict[str, list[str]] = {}
        for word in self._forwards:
            self._by_ear.setdefault(_by_ear(word), []).append(word)

    def corrections(self, word: str) -> list[str]:
        """What a lower-case word is probably a typo of, the likeliest first."""
        if word in self._known or len(word) < _LEAST_LETTERS or not word.isalpha():
            return []
        found = [*self._by_ear.get(_by_ear(word), []), *self._slips(word)]
        others = (other for other in dict.fromkeys(found) if other != word)
        return sorted(others, key=lambda other: other not in self._known)

    def _slips(self, word: str) -> list[str]:
        if len(word) < _LEAST_FOR_SWAP:
            return []
        # One slip leaves the start or the end whole, so only those words are compared.
        half = (len(word) - 1) // 2
        ends = _starting(self._backwards, word[:half:-1])
        near = _one_apart(word, _starting(self._forwards, word[:half]))
        near += [other[::-1] for other in _one_apart(word[::-1], ends)]
        return [other for other in near if self._is_likely(word, other)]

    def _is_likely(self, word: str, other: str) -> bool:
        if sorted(other) == sorted(word):
            return True
        # Another last vowel makes another form of the word, not a typo.
        if word.rstrip(_VOWELS) == other.rstrip(_VOWELS):
            return False
        letters = max(len(word), len(other))
        if other in self._common:
            return letters >= _LEAST_FOR_COMMON
        return letters >= _LEAST_FOR_ANY_SLIP and word[-1] == other[-1]


def _starting(words: list[str], start: str) -> list[str]:
    return words[bisect_left(words, start) : bisect_left(words, start + "\U0010ffff")]


def _one_apart(word: str, others: list[str]) -> list[str]:
    matches = process.extract(word, others, scorer=OSA.distance, score_cutoff=1, limit=None)
    return [other for other, _, _ in matches]

"""The phrases of a vocabulary by how they sound."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from voice_host._base.collector import without_collector
from voice_host._recognition.protocol import Phrase, Role
from voice_host._recognition.sounds import sound_keys
from voice_host._recognition.words import Context

_PREFERENCE = (Role.ANSWER, Role.CHOICE, Role.COMMAND, Role.USED, Role.LINK)
_cached_keys = lru_cache(maxsize=1 << 17)(sound_keys)


class Sounding:
    @without_collector()
    def __init__(self, phrases: Sequence[Phrase]) -> None:
        self._listed = phrases
        self.phrases: dict[str, list[Phrase]] = {}
        variants: dict[str, str] = {}
        for phrase in phrases:
            for spelling in (phrase.text, *phrase.sounds):
                if keys := _cached_keys(spelling):
                    self.phrases.setdefault(keys[0], []).append(phrase)
                    if len(keys) > 1:
                        variants.setdefault(keys[1], keys[0])
        # For each way to say a phrase, its key in `phrases`.
        self.names = variants | dict(zip(self.phrases, self.phrases, strict=True))
        self.keys = sorted(self.names)
        self.has_answers = any(phrase.role is Role.ANSWER for phrase in phrases)

    def fitting(self, fields: frozenset[str]) -> "Sounding":
        """Of the answers that fit one of the fields."""
        return Sounding([each for each in self._listed if not fields.isdisjoint(each.fields)])

    def begins_a_phrase(self, key: str) -> bool:
        place = bisect_left(self.keys, key)
        return place < len(self.keys) and self.keys[place].startswith(key)

    def phrase_for(self, key: str, spelling: str, context: Context) -> Phrase:
        """Of the phrases that sound alike, one that is no mistake, spelled most as it was heard."""
        return min(
            self.phrases[key],
            key=lambda phrase: (
                context.forbids(phrase),
                Levenshtein.distance(phrase.text.lower(), spelling),
                _PREFERENCE.index(phrase.role),
            ),
        )

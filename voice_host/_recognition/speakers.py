"""Tells enrolled voices apart.

Words of one voice differ from each other more than voices do. So the directions in which each
voice's own rows vary are shrunk, and a word goes to the nearest voice in what is left.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations

import numpy as np

from voice_host._audio.sound import Voiceprint
from voice_host._recognition.voiceprints import Floats

_KEPT_VARIANCE = 3.0  # a direction that varies more than this within a voice is shrunk
_SURE = 0.06  # the lead that needs no question
_EXPECTED = 0.25  # the lead that takes a word from the player who is in the middle of a list
_PITCH_SLACK = 0.1  # a logarithm; each further step out of her range takes as much certainty
_ALIKE = 0.1  # mean squared distance between two voices


class Voices:
    def __init__(self, voices: Mapping[str, Sequence[Voiceprint]]) -> None:
        """There must be at least one print."""
        self._names = [name for name, prints in voices.items() for _ in prints]
        prints = [each for own in voices.values() for each in own]
        self._pitches = [np.percentile(each[:, -1], [10, 90]) for each in prints]
        centres = np.array([each[:, :-1].mean(axis=0) for each in prints])
        spread = np.concatenate([each[:, :-1] - each[:, :-1].mean(axis=0) for each in prints])
        self._scale = spread.std(axis=0) + 0.05 * spread.std(axis=0).mean() + 1e-6
        spread = spread / self._scale / np.float32(np.sqrt(len(spread)))
        variances, mixtures = np.linalg.eigh(spread @ spread.T)
        variances = np.maximum(variances, 1e-3)
        self._directions = mixtures.T @ spread / np.sqrt(variances)[:, None]
        self._shrinking = 1 - np.sqrt(_KEPT_VARIANCE / (_KEPT_VARIANCE + variances))
        self._centres = np.array([self._placed(centre) for centre in centres])
        self._apart = ((self._centres[:, None] - self._centres) ** 2).mean(axis=2)

    def identify(self, word: Floats, expected: str | None = None) -> tuple[str, bool]:
        """The likeliest player, and whether to ask. A stranger tends to lie between voices."""
        distances = ((self._centres - self._placed(word[:-1])) ** 2).mean(axis=1)
        best = int(distances.argmin())
        for n, name in enumerate(self._names):
            if name == expected and self._leads(distances, best)[n] < _EXPECTED:
                best = n if self._names[best] != expected else best
        name, leads = self._names[best], self._leads(distances, best)
        rivals = [n for n, other in enumerate(self._names) if other != name]
        lead = min((leads[n] if self._apart[best, n] > _ALIKE else 0 for n in rivals), default=0.6)
        low, high = self._pitches[best]
        off_pitch = max(max(low - word[-1], word[-1] - high) - _PITCH_SLACK, 0)
        return name, bool(lead - off_pitch < _SURE)

    def alike(self) -> list[tuple[str, str]]:
        pairs = (
            (self._names[one], self._names[other])
            for one, other in combinations(range(len(self._names)), 2)
            if self._names[one] != self._names[other] and self._apart[one, other] <= _ALIKE
        )
        return list(dict.fromkeys(pairs))

    def _leads(self, distances: Floats, voice: int) -> Floats:
        """Over each other voice: 0 midway between the two, 1 at its own centre."""
        return np.asarray((distances - distances[voice]) / (self._apart[voice] + 1e-6))

    def _placed(self, row: Floats) -> Floats:
        # einsum, because a matrix product would wake BLAS threads that compete with the model's.
        row = row / self._scale
        along = np.einsum("df,f->d", self._directions, row) * self._shrinking
        return np.asarray(row - np.einsum("d,df->f", along, self._directions), np.float32)

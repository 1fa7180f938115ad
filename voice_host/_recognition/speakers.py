"""Tells enrolled voices apart."""

from collections.abc import Mapping, Sequence

import numpy as np

from voice_host._recognition.protocol import Samples, Voiceprint


def describe(features: Samples, levels: Samples) -> Voiceprint:
    loud = features[levels >= levels.max() - 20]
    return np.concatenate([loud.mean(axis=0), loud.std(axis=0)])


class Voices:
    def __init__(self, voices: Mapping[str, Sequence[Voiceprint]]) -> None:
        self._names = [name for name, prints in voices.items() for _ in prints]
        self._prints = np.array([each for prints in voices.values() for each in prints])

    def identify(self, word: Voiceprint) -> tuple[str | None, bool]:
        if not self._names:
            return None, False
        return self._names[int(((self._prints - word) ** 2).sum(axis=1).argmin())], False

"""Whether the predicted echo can be relied on, though players may be talking over it."""

from collections import deque

import numpy as np

from voice_host._audio.cancelling.frames import VOICE_BINS, Powers, Spectrum, frames, powers

_STRONGEST_BINS = 24  # of the echo: another voice is seldom strong in the same ones
_GOOD_MISFIT = 10 ** (-17 / 10)
_LEAST_LEAK = 10 ** (-30 / 10)
_GOOD_QUANTILE = 0.35  # players may spoil all the other frames
_PROOF = frames(0.5)
_MEMORY = frames(4.0)
_CHANGE_FRAMES = frames(0.16)
_CHANGE = 0.4  # the share of the predicted echo that is missing, or the excess over it


class Trust:
    def __init__(self) -> None:
        self._misfits: deque[float] = deque(maxlen=_MEMORY)
        self._shares: deque[tuple[float, float]] = deque(maxlen=_CHANGE_FRAMES)
        self.misfit = 1.0  # the power that subtracting leaves, as a share of the echo's
        self.holds = False

    def note(self, echo: Spectrum, rest: Spectrum, quiet: Powers) -> None:
        """Takes a frame in which the host's voice should be sounding."""
        echo, rest, quiet = echo[VOICE_BINS], rest[VOICE_BINS], quiet[VOICE_BINS]
        predicted, left = powers(echo), powers(rest)
        strongest = np.argpartition(predicted, -_STRONGEST_BINS)[-_STRONGEST_BINS:]
        excess = (left - 2 * quiet)[strongest] / (predicted[strongest] + 1e-14)
        self._misfits.append(max(float(np.median(excess)), 0.0))
        if not self.holds:  # what was left while it was learning says nothing about now
            while len(self._misfits) > 2 * _PROOF:
                self._misfits.popleft()
        self.misfit = float(np.quantile(self._misfits, _GOOD_QUANTILE))
        limit = 2 * _GOOD_MISFIT if self.holds else _GOOD_MISFIT
        self.holds = len(self._misfits) >= _PROOF and self.misfit < limit
        weight = 1 / (predicted + left + 10 * quiet + predicted.mean() / 10 + 1e-14)
        along = (rest * echo.conj()).real
        self._shares.append((float(weight @ along), float(weight @ predicted)))

    @property
    def path_changed(self) -> bool:
        return self._excess(_CHANGE_FRAMES) > _CHANGE

    @property
    def leak(self) -> float:
        """The share of the echo's power that may be left now, as when the volume is being set."""
        return max(self.misfit, _LEAST_LEAK, self._excess(_CHANGE_FRAMES // 2) ** 2)

    def _excess(self, count: int) -> float:
        """How far what is left follows the prediction, as no player's voice does."""
        along, predicted = np.sum([(0.0, _STRONGEST_BINS), *list(self._shares)[-count:]], axis=0)
        return float(abs(along) / predicted)

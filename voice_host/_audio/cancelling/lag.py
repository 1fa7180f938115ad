"""Finds how late the host's voice comes back.

It compares how the two spectra rise and fall, not the waves, so it also finds an echo that is too
distorted to be cancelled. Such an echo must not pass for headphones.
"""

import numpy as np

from voice_host._audio.cancelling.frames import VOICE_BINS, Powers, frames

LONGEST_LAG = frames(4.0)

_BAND = 2  # bins that are taken together
_SPAN = 2  # frames over which a rise is measured
_RANGE = 1e-3  # of the loudest band; what is weaker says little
# A long memory finds a faint echo, and a short one an echo that has just appeared.
_MEMORIES = np.array([[1 - 1 / frames(3.0)], [1 - 1 / frames(0.3)]])
_LEAST_SOUND = frames(0.2)
_CERTAINTY = 1.5  # likeness times the root of the frames compared; other voices stay under it
_LEAST_LIKENESS = 0.15
_PROOF_OF_NOTHING = frames(0.3)
_TRACE = 0.1  # a likeness
_SECOND_ECHO = 0.6  # of the best likeness: another loudspeaker


class _Changes:
    def __init__(self) -> None:
        self._levels: list[Powers] = []

    def next(self, power: Powers, floor: Powers | float) -> Powers:
        """Which bands have risen and which have fallen, as a vector no longer than one."""
        bands = (power + floor)[VOICE_BINS].reshape(-1, _BAND).sum(axis=1)
        self._levels = [*self._levels[-_SPAN:], bands]
        least = _RANGE * max(bands.max(), self._levels[0].max())
        change = np.tanh(np.log((bands + least) / (self._levels[0] + least)))
        change -= change.mean()
        return np.asarray(change / max(float(np.linalg.norm(change)), 2.0), np.float32)


class LagFinder:
    def __init__(self) -> None:
        self._heard, self._played = _Changes(), _Changes()
        bands = (VOICE_BINS.stop - VOICE_BINS.start) // _BAND
        self._history = np.zeros((LONGEST_LAG, bands), np.float32)
        self.forget()

    def forget(self) -> None:
        self._agreement = np.zeros((len(_MEMORIES), LONGEST_LAG))
        self._compared = np.zeros_like(self._agreement)

    def compare(self, heard: Powers, played: Powers, quiet: Powers) -> None:
        self._history = np.roll(self._history, 1, axis=0)
        self._history[0] = self._played.next(played, 1e-9)
        weight = np.einsum("lb,lb->l", self._history, self._history)
        kept = _MEMORIES**weight
        change = self._heard.next(heard, quiet + 1e-14)
        # Not `@`: the linear algebra library would keep a thread spinning on every core.
        self._agreement = kept * self._agreement + np.einsum("lb,b->l", self._history, change)
        self._compared = kept * self._compared + weight

    @property
    def finds_nothing(self) -> bool:
        """Enough speech has had time to come back, and there is no trace of it."""
        compared = self._compared[0]
        traces = self._agreement[0] >= _TRACE * compared
        return bool(compared.min() > _PROOF_OF_NOTHING and not traces.any())

    @property
    def lags(self) -> tuple[int, int] | None:
        """Of the first echo and the last one, in frames."""
        likeness = self._agreement / np.maximum(self._compared, _LEAST_SOUND)
        sure = (likeness * np.sqrt(self._compared) > _CERTAINTY) & (likeness > _LEAST_LIKENESS)
        for likenesses, found in zip(likeness, sure, strict=True):
            if found.any():
                strong = np.flatnonzero(
                    found & (likenesses >= _SECOND_ECHO * likenesses[found].max())
                )
                return int(strong[0]), int(strong[-1])
        return None

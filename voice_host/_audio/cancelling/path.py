"""The way from the loudspeaker through the room to the microphone.

WebRTC's canceller models only the first 50 ms of an echo, and mutes the rest together with whoever
speaks over it. This model holds half a second, so its prediction can be subtracted. It is a Kalman
filter for each frequency: a player's voice is noise to it, and only slows its learning.
"""

import numpy as np

from voice_host._audio.cancelling.drift import Drift, delayed
from voice_host._audio.cancelling.frames import (
    BINS,
    HOP,
    LENGTH,
    Powers,
    Spectrum,
    frames,
    powers,
    spectrum_before,
)
from voice_host._audio.sound import Samples

TAPS = frames(0.56)

_EARLY_TAPS = 2  # frames overlap, so an echo shows a little before its lag
_PRIOR = (0.5 * np.logspace(0, -2, TAPS)).astype(np.float32)  # an echo dies away
_WANDER = 1e-5  # of a tap's power, in a frame: people move
_LAST_TAPS = 3
_DECAY = 0.8  # of power in a frame, as slow as in a bare hall
_DIAGONAL = np.arange(TAPS)


class EchoPath:
    def __init__(self, lag: int) -> None:
        self._delay = max(lag - _EARLY_TAPS, 0) * HOP
        self._played = np.zeros((BINS, TAPS), np.complex64)  # the latest frame first
        self._taps = np.zeros((BINS, TAPS), np.complex64)
        self._covariance = np.tile(np.diag(_PRIOR).astype(np.complex64), (BINS, 1, 1))
        self._noise = np.zeros(BINS, np.float32)
        self._beyond = np.zeros(BINS, np.float32)  # reverberation that outlasts the taps
        self._drift = Drift()
        self._last_frame: int | None = None

    def follow(self, number: int, heard: Spectrum, sound: Samples) -> tuple[Spectrum, Powers]:
        """Predicts a frame's echo and the power of its error, and then learns from the frame.

        `sound` is what had been played by the end of that frame.
        """
        played = self._frames_of(sound, number)
        echo = (played * self._taps).sum(axis=1)
        error = heard - echo
        self._noise = (self._noise + powers(error)) / 2
        spread = (self._covariance @ played.conj()[:, :, None])[:, :, 0]
        uncertainty = np.abs((played * spread).sum(axis=1))
        variance = uncertainty + self._noise + 1e-13
        self._drift.correct(echo, error, variance)
        gain = spread / variance[:, None]
        self._taps += gain * error[:, None]
        self._covariance -= gain[:, :, None] * spread.conj()[:, None, :]
        self._covariance[:, _DIAGONAL, _DIAGONAL] += _WANDER * powers(self._taps) + 1e-9
        last = powers(played[:, -_LAST_TAPS:] * self._taps[:, -_LAST_TAPS:]).mean(axis=1)
        self._beyond = _DECAY * self._beyond + last
        return echo, uncertainty + self._beyond

    def _frames_of(self, sound: Samples, number: int) -> Spectrum:
        passed = 0 if self._last_frame is None else number - self._last_frame
        self._last_frame = number
        shift = self._drift.advance(passed)
        room = len(sound) - LENGTH - TAPS * HOP
        delay = min(max(self._delay + round(shift), 0), room)
        self._played = np.roll(self._played, 1, axis=1)
        for tap in range(1 if passed == 1 else TAPS):
            # Cut where the echo is now, but kept with the phase that it would have had at first.
            frame = spectrum_before(sound, delay + tap * HOP)
            self._played[:, tap] = delayed(frame, self._delay - delay)
        return delayed(self._played, shift)

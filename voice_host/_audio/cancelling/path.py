"""The way from the loudspeaker through the room to the microphone.

WebRTC's canceller models only the first 50 ms of an echo, and mutes the rest together with whoever
speaks over it. This model holds half a second, so its prediction can be subtracted. It is a Kalman
filter for each frequency: a player's voice is noise to it, and only slows its learning.
"""

import numpy as np

from voice_host._audio.cancelling.frames import BINS, Powers, Spectrum, frames, powers

TAPS = frames(0.56)
EARLY_TAPS = 2  # frames overlap, so an echo shows a little before its lag

_PRIOR = (0.5 * np.logspace(0, -2, TAPS)).astype(np.float32)  # an echo dies away
_WANDER = 1e-5  # of a tap's power, in a frame: people move
_DIAGONAL = np.arange(TAPS)


class EchoPath:
    def __init__(self) -> None:
        self._taps = np.zeros((BINS, TAPS), np.complex64)
        self._covariance = np.tile(np.diag(_PRIOR).astype(np.complex64), (BINS, 1, 1))
        self._noise = np.zeros(BINS, np.float32)

    def follow(self, heard: Spectrum, played: Spectrum) -> tuple[Spectrum, Powers]:
        """Predicts the echo and the error of that prediction, and then learns from the frame.

        `played` holds TAPS frames for each frequency, the latest first.
        """
        echo = (played * self._taps).sum(axis=1)
        error = heard - echo
        self._noise = (self._noise + powers(error)) / 2
        spread = (self._covariance @ played.conj()[:, :, None])[:, :, 0]
        uncertainty = np.abs((played * spread).sum(axis=1))
        gain = spread / (uncertainty + self._noise + 1e-13)[:, None]
        self._taps += gain * error[:, None]
        self._covariance -= gain[:, :, None] * spread.conj()[:, None, :]
        self._covariance[:, _DIAGONAL, _DIAGONAL] += _WANDER * powers(self._taps) + 1e-9
        return echo, uncertainty

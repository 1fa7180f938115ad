"""A loudspeaker and a microphone with a clock each: the echo creeps by about a sample a second."""

import numpy as np

from voice_host._audio.cancelling.frames import BINS, HOP, Powers, Spectrum, powers

_RADIANS = np.linspace(0, np.pi, BINS)  # of each frequency, in a sample
_USUAL_RATE = 100e-6 * HOP  # samples in a frame
_WANDER = np.diag([1e-6, 1e-12])  # of the shift and of its rate, in a frame
_REDUNDANCY = 30.0  # overlapping frames and neighbouring bins repeat each other's evidence


def delayed(spectra: Spectrum, samples: float) -> Spectrum:
    """Turns the phases, which is right for a delay much shorter than a frame."""
    return (np.exp(-1j * _RADIANS * samples).astype(np.complex64) * spectra.T).T


class Drift:
    """A Kalman filter for the echo's shift and its rate."""

    def __init__(self) -> None:
        self._state = np.zeros(2)
        self._covariance = np.diag([0.0, _USUAL_RATE**2])

    def advance(self, count: int) -> float:
        """By how many samples the echo has crept, `count` frames later."""
        step = np.array([[1.0, count], [0.0, 1.0]])
        self._state = step @ self._state
        self._covariance = step @ self._covariance @ step.T + count * _WANDER
        return float(self._state[0])

    def correct(self, echo: Spectrum, error: Spectrum, noise: Powers) -> None:
        slope = _RADIANS / (_REDUNDANCY * noise)
        certainty = float((slope * _RADIANS) @ powers(echo))
        lateness = -float(slope @ (error * echo.conj()).imag)  # times its certainty
        gain = self._covariance[0] / (1 + certainty * self._covariance[0, 0])
        self._state += gain * lateness
        self._covariance -= certainty * np.outer(gain, self._covariance[0])

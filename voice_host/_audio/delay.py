"""How late the loudspeaker's sound comes back through the microphone."""

import math
import time

import numpy as np

from voice_host._audio.microphone import Microphone
from voice_host._audio.playback import Loudspeaker
from voice_host._audio.sound import RATE, Samples

LONGEST_SECONDS = 1.5
_SWEEP_SECONDS = 0.3
_SWEEP_HERTZ = (400, 3500)  # what any small speaker can play
_LEAST_PROMINENCE = 12.0  # the best match against the typical one; noise alone reaches about 7


def _sweep() -> Samples:
    t = np.arange(round(_SWEEP_SECONDS * RATE)) / RATE
    low, high = _SWEEP_HERTZ
    phase = math.tau * (low * t + (high - low) * t**2 / (2 * _SWEEP_SECONDS))
    return np.asarray(0.25 * np.sin(phase) * np.hanning(len(t)), np.float32)


SWEEP = _sweep()


def find_sweep(heard: Samples) -> int | None:
    """The sample at which SWEEP starts, or None if it is not there."""
    if len(heard) < 2 * len(SWEEP):
        return None
    size = len(heard) + len(SWEEP)
    spectrum = np.fft.rfft(heard, size) * np.fft.rfft(SWEEP, size).conj()
    match = np.abs(np.fft.irfft(spectrum, size))[: len(heard) - len(SWEEP)]
    best = int(match.argmax())
    around = match[max(best - len(SWEEP) // 2, 0) : best + len(SWEEP) // 2]
    return best if match[best] > _LEAST_PROMINENCE * np.median(around) else None


def measure_delay(microphone: Microphone, loudspeaker: Loudspeaker) -> float | None:
    """Plays a short sweep, and returns for how many seconds after `busy` it was still being read.

    None if the microphone does not hear the loudspeaker, as with headphones.
    """
    microphone.discard()
    loudspeaker.play(SWEEP, RATE)
    heard = [microphone.read(0)]
    while loudspeaker.busy:
        heard.append(microphone.read(0.01))
    read_while_busy = sum(map(len, heard))
    deadline = time.monotonic() + LONGEST_SECONDS
    while time.monotonic() < deadline:
        heard.append(microphone.read(0.05))
    start = find_sweep(np.concatenate(heard))
    return None if start is None else max(start + len(SWEEP) - read_while_busy, 0) / RATE

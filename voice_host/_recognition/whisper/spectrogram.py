"""Whisper's log-mel spectrogram."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from voice_host._audio.sound import RATE, Samples

HOP = 160
_WINDOW = 400
_BANDS = 80
_RANGE = 8  # powers of ten under the loudest cell


@cache
def _filters() -> NDArray[np.float32]:
    """Slaney's mel scale: linear up to 1 kHz, which is mel 15, and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))[:, None]
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    return np.asarray(triangles.clip(0) * 2 / (high - low), np.float32)


def mel_power(samples: Samples) -> NDArray[np.float32]:
    """Bands by columns, a column for each HOP samples."""
    padded = np.pad(samples, _WINDOW // 2)
    frames = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::HOP][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW + 1)[:-1])) ** 2
    # einsum, because a matrix product would wake BLAS threads that compete with the model's.
    return np.asarray(np.einsum("bf,cf->bc", _filters(), power.astype(np.float32)))


def log_mel(power: NDArray[np.float32]) -> NDArray[np.float32]:
    levels = np.log10(np.maximum(power, 1e-10))
    return np.asarray((np.maximum(levels, levels.max() - _RANGE) + 4) / 4, np.float32)

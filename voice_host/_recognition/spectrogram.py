"""The mel spectrogram that the models listen to."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from voice_host._audio.sound import RATE, Samples

HOP = 160


@cache
def _filters(bands: int, window: int) -> NDArray[np.float32]:
    """Slaney's mel scale: linear up to 1 kHz, which is mel 15, and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))[:, None]
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    hertz = np.fft.rfftfreq(window, 1 / RATE)
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    return np.asarray(triangles.clip(0) * 2 / (high - low), np.float32)


def mel_power(samples: Samples, bands: int, window: NDArray[np.float64]) -> NDArray[np.float32]:
    """Bands by columns, a column for each HOP samples."""
    padded = np.pad(samples, len(window) // 2)
    frames = np.lib.stride_tricks.sliding_window_view(padded, len(window))[::HOP][:-1]
    power = np.abs(np.fft.rfft(frames * window)) ** 2
    # einsum, because a matrix product would wake BLAS threads that compete with the model's.
    return np.asarray(
        np.einsum("bf,cf->bc", _filters(bands, len(window)), power.astype(np.float32))
    )

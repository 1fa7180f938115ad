"""Turns a word into a direction, which is nearly the same for all words of one voice."""

import hashlib
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voice_host._audio.sound import Samples
from voice_host._recognition.runtime import session
from voice_host._recognition.spectrogram import HOP, mel_power

MODEL = Path(__file__).with_name("encoder.onnx")
BANDS = 40
_WINDOW = np.hanning(401)[:-1]
_LOUDNESS = 0.05  # it takes powers, not their logarithms, so every sound is brought to this
# Columns of the spectrogram.
_AROUND = 10
_STRIDE = 6


class VoiceEncoder:
    width = 256

    def __init__(self) -> None:
        self._session = session(MODEL, threads=1)
        self.digest = hashlib.sha256(MODEL.with_suffix(".weights").read_bytes()).hexdigest()

    def direction(self, word: Samples) -> NDArray[np.float32]:
        level = word * np.float32(_LOUDNESS / max(float(word.std()), 1e-6))
        direction: NDArray[np.float32] = self._run(mel_power(level, BANDS, _WINDOW).T[:, None])[0]
        return direction

    def directions(self, samples: Samples, moments: NDArray[np.float64]) -> NDArray[np.float32]:
        """Of the sound around each moment, which is a count of samples."""
        mel = np.pad(mel_power(samples, BANDS, _WINDOW), ((0, 0), (_AROUND, _AROUND)), "edge")
        stretches = sliding_window_view(mel, 2 * _AROUND, axis=1)[:, ::_STRIDE].transpose(2, 1, 0)
        power = np.pad(samples**2, _AROUND * HOP, "edge")
        powers = sliding_window_view(power, 2 * _AROUND * HOP)[:: _STRIDE * HOP].mean(axis=1)
        gains = _LOUDNESS**2 / (powers[: stretches.shape[1], None] + np.float32(1e-12))
        nearest = np.rint(moments / (_STRIDE * HOP)).astype(int)
        return np.take(self._run(stretches * gains), nearest, axis=0, mode="clip")

    def _run(self, mel: NDArray[np.float32]) -> NDArray[np.float32]:
        """It learned from 1.6 s of speech, so it hears each sound twice. The second time counts."""
        (frames,) = self._session.run(None, {"mel": np.concatenate([mel, mel])})
        means = frames[len(mel) :].mean(axis=0)
        return np.asarray(means / (np.linalg.norm(means, axis=1, keepdims=True) + 1e-9), np.float32)

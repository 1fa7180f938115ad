"""Turns a word into a direction, which is nearly the same for all words of one voice."""

import hashlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voice_host._audio.sound import Samples
from voice_host._recognition.runtime import session
from voice_host._recognition.spectrogram import mel_power

MODEL = Path(__file__).with_name("encoder.onnx")
BANDS = 40
_WINDOW = np.hanning(401)[:-1]
_LOUDNESS = 0.05  # it takes powers, not their logarithms, so every sound is brought to this


class VoiceEncoder:
    width = 256

    def __init__(self) -> None:
        self._session = session(MODEL, threads=1)
        self.digest = hashlib.sha256(MODEL.with_suffix(".weights").read_bytes()).hexdigest()

    def direction(self, word: Samples) -> NDArray[np.float32]:
        level = word * np.float32(_LOUDNESS / max(float(word.std()), 1e-6))
        mel = mel_power(level, BANDS, _WINDOW).T
        # It learned from 1.6 s of speech, so it hears the word twice and the second time counts.
        (frames,) = self._session.run(None, {"mel": np.concatenate([mel, mel])[:, None]})
        mean = frames[len(mel) :, 0].mean(axis=0)
        return np.asarray(mean / (np.linalg.norm(mean) + 1e-9), np.float32)

"""Runs the prepared predictor and joint network."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voice_host._recognition.runtime import session

Floats = NDArray[np.float32]
Text = tuple[int, ...]


class Model:
    def __init__(self, folder: Path) -> None:
        description = json.loads((folder / "parakeet.json").read_text(encoding="utf-8"))
        self.spellings: list[str] = description["spellings"]  # the blank token follows them
        self.reach: int = description["reach"]
        # Their steps are too small to share among threads.
        self._predictor = session(folder / "predictor.onnx", threads=1)
        self._joint = session(folder / "joint.onnx", threads=1)
        nothing = np.zeros((1, self._predictor.get_inputs()[1].shape[1]), np.float32)
        self.start = self.predict([len(self.spellings)], nothing)[0]

    def predict(self, tokens: Sequence[int], states: Floats) -> list[tuple[Floats, Floats]]:
        """What each text expects after one more token, and its new state."""
        inputs = {"tokens": np.array(tokens, np.int64), "state": states}
        return list(zip(*self._predictor.run(None, inputs), strict=True))

    def join(self, frame: Floats, expected: Floats) -> tuple[Floats, Floats]:
        """For each text, the log-probabilities of the next token and of the frames it lasts."""
        tokens, durations = self._joint.run(None, {"rows": expected + frame})
        return tokens, durations


class Predictions:
    """Remembers the predictor's steps through one search."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._known = {Text(): model.start}

    def after(self, texts: Sequence[Text]) -> Floats:
        """Each text must be known but for its last token."""
        if new := [text for text in dict.fromkeys(texts) if text not in self._known]:
            states = np.array([self._known[text[:-1]][1] for text in new])
            steps = self._model.predict([text[-1] for text in new], states)
            self._known.update(zip(new, steps, strict=True))
        return np.array([self._known[text][0] for text in texts])

"""Describes the voice in a word as a row of numbers, and an enrolled voice as many such rows."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from voice_host._audio.activity import Segmenter
from voice_host._audio.files import resampled
from voice_host._audio.sound import RATE, Samples, Voiceprint
from voice_host._base.errors import UserError

Floats = NDArray[np.float32]
Features = Callable[[Samples], Floats]  # a row for each frame

FRAME = RATE // 50

# Decibels under the peak.
_LOUD_RANGE = 20.0
_TELLING_RANGE = 12.0  # quieter frames tell more of the room than of the voice

_PIECE = 22  # loud frames, about as many as a word has
_FEWEST_FRAMES = 3 * _PIECE
_MOST_PIECES = 24
_TEMPOS = (0.94, 1.06)
_REVERBERATION = round(0.3 * RATE)
_PITCH_PERIODS = slice(RATE // 530, RATE // 62)
_VOICED = 0.35  # correlation of a frame with itself a period later


def frame_levels(samples: Samples) -> Floats:
    """In decibels."""
    frames = np.pad(samples, (0, -len(samples) % FRAME)).reshape(-1, FRAME)
    return np.asarray(10 * np.log10(frames.var(axis=1) + 1e-12), np.float32)


def describe(word: Samples, features: Features) -> Floats:
    """The features' means, and last the logarithm of the pitch."""
    loud = _loud_frames(word, _TELLING_RANGE)
    parts = [features(word)[loud].mean(axis=0), [np.log(_pitch(word, loud))]]
    return np.concatenate(parts, dtype=np.float32)


def voiceprint(recording: Samples, features: Features) -> Voiceprint:
    segments = Segmenter().feed(np.pad(recording, RATE))
    speech = [segment.samples for segment in segments]
    if sum(len(_loud_frames(each)) for each in speech) < _FEWEST_FRAMES:
        raise UserError("V nahrávce je příliš málo řeči. Řekněte nahlas a zblízka aspoň šest slov.")
    pieces = [piece for each in speech for piece in _pieces(each)]
    chosen = np.linspace(0, len(pieces) - 1, min(len(pieces), _MOST_PIECES)).astype(int)
    # Altered copies show what may differ in one voice, such as its distance from the microphone.
    random = np.random.default_rng(0)
    rows = []
    for n, piece in enumerate(pieces[place] for place in chosen):
        tempo = _TEMPOS[n // 2 % 2]
        altered = resampled(piece, RATE, round(RATE * tempo)) if n % 2 else _far(piece, random)
        rows += [describe(piece, features), describe(altered, features)]
    return np.array(rows)


def fits(rows: Voiceprint, width: int) -> bool:
    """Whether this is a voiceprint made from features of that width."""
    shaped = rows.ndim == 2 and len(rows) > 1 and rows.shape[1] == width + 1
    return shaped and rows.dtype == np.float32 and bool(np.isfinite(rows).all())


def _loud_frames(samples: Samples, depth: float = _LOUD_RANGE) -> NDArray[np.int64]:
    levels = frame_levels(samples)
    return np.flatnonzero(levels > levels.max() - depth).astype(np.int64)


def _pieces(speech: Samples) -> Iterator[Samples]:
    loud = _loud_frames(speech)
    for start in range(0, max(len(loud) - _PIECE // 2, 1), _PIECE // 2):
        frames = loud[start : start + _PIECE]
        yield speech[max(frames[0] - 2, 0) * FRAME : (frames[-1] + 3) * FRAME]


def _far(samples: Samples, random: np.random.Generator) -> Samples:
    """As if it were said across a room."""
    echo = random.normal(size=_REVERBERATION) * np.logspace(0, -3, _REVERBERATION)
    echo[: RATE // 200] = 0
    echo *= 0.6 / np.sqrt((echo**2).sum())
    echo[0] = 1
    size = 1 << (len(samples) + len(echo)).bit_length()
    heard = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(echo, size))[: len(samples)]
    return np.asarray(heard + random.normal(0, heard.std() / 20, len(heard)), np.float32)


def _pitch(samples: Samples, frames: NDArray[np.int64]) -> float:
    """The median in hertz, by autocorrelation."""
    window = np.hanning(2 * FRAME)
    padded = np.pad(samples, (FRAME // 2, 2 * FRAME))
    stretches = np.lib.stride_tricks.sliding_window_view(padded, len(window))[frames * FRAME]
    # A flattened spectrum keeps a strong formant from passing for the pitch.
    likeness = np.fft.irfft(np.abs(np.fft.rfft(stretches * window, 2048)) ** 1.2)
    likeness = likeness[:, _PITCH_PERIODS] / (likeness[:, :1] + 1e-12)
    taper = np.correlate(window, window, "full")[len(window) - 1 :]
    likeness /= np.sqrt(taper[_PITCH_PERIODS] / taper[0])
    periods = likeness.argmax(axis=1) + _PITCH_PERIODS.start
    voiced = periods[likeness.max(axis=1) > _VOICED]
    return RATE / float(np.median(voiced if len(voiced) > 2 else periods))

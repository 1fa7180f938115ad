"""Where each word lies in its stretch of sound, in the encoder's frames."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from voice_host._recognition.whisper.model import Floats

_REACH = 12  # frames before the decoder's look at a word, in which it may have begun
_PAUSE_DEPTH = 30.0  # decibels under a word's peak


def spans(words: Sequence[Floats], levels: Floats, first: int, last: int) -> list[tuple[int, int]]:
    """Splits the frames from `first` to `last` among the words. Each gets at least one.

    A word is given as the decoder's attention on the frames, a row for each of its tokens.
    """
    if not words:
        return []
    last = min(last, len(levels))
    looks = _in_order(np.concatenate(words)[:, first:last]) + first
    smooth = np.convolve(levels, np.ones(3) / 3, "same")
    edges = [first]
    for token in np.cumsum([len(word) for word in words[:-1]], dtype=int):
        high = int(looks[token])
        low = min(max(int(looks[token - 1]), high - _REACH), high)
        edges.append(low + int(smooth[low : high + 1].argmin()))
    result = []
    for start, stop in pairwise([*edges, last]):
        own = levels[start : max(stop, start + 1)]
        loud = np.flatnonzero(own > own.max() - _PAUSE_DEPTH)
        result.append((start + int(loud[0]), start + int(loud[-1]) + 1))
    result[0] = first, result[0][1]
    result[-1] = result[-1][0], last
    return result


def _in_order(attention: Floats) -> NDArray[np.intp]:
    """A frame for each token, never before the last token's, with the most attention in all."""
    totals = [attention[0]]
    for row in attention[1:]:
        totals.append(row + np.maximum.accumulate(totals[-1]))
    frames = [int(totals[-1].argmax())]
    for total in reversed(totals[:-1]):
        frames.append(int(total[: frames[-1] + 1].argmax()))
    return np.array(frames[::-1])

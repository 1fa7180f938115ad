"""Where each word lies in its segment."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from voice_host._audio.activity import Segment
from voice_host._audio.sound import RATE
from voice_host._recognition.voiceprints import FRAME, frame_levels
from voice_host._recognition.words import Word

Look = tuple[float, float]  # seconds into the samples at which its first and last tokens were found

_STEP = FRAME / RATE
_REACH = 12  # frames before a word's first token, in which it may have begun
_PAUSE_DEPTH = 30.0  # decibels under a word's peak


def placed(words: Sequence[Word], looks: Sequence[Look], segment: Segment) -> list[Word]:
    """Splits the segment's speech among the words, at its quietest moments."""
    if not words:
        return []
    levels = frame_levels(segment.samples)
    first = round((segment.start - segment.offset) / _STEP)
    last = min(round((segment.end - segment.offset) / _STEP), len(levels))
    frames = np.rint(np.array(looks) / _STEP).astype(int).clip(first, last - 1).tolist()
    smooth = np.convolve(levels, np.ones(3) / 3, "same")
    edges = [first]
    for (_, ended), (begun, _) in pairwise(frames):
        low = min(max(ended, begun - _REACH), begun)
        edges.append(low + int(smooth[low : begun + 1].argmin()))
    result = []
    for n, (word, (start, stop)) in enumerate(zip(words, pairwise([*edges, last]), strict=True)):
        own = levels[start : max(stop, start + 1)]
        loud = start + np.flatnonzero(own > own.max() - _PAUSE_DEPTH)
        begin = segment.offset + int(loud[0]) * _STEP if n else segment.start
        end = segment.offset + int(loud[-1] + 1) * _STEP if n < len(words) - 1 else segment.end
        result.append(replace(word, start=begin, end=end))
    return result

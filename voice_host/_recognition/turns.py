"""Finds where one voice gives way to another inside a segment."""

from itertools import combinations, pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voice_host._recognition.voiceprints import Floats

# Decibels under the segment's peak. Quieter frames hold the room's echo of whoever spoke last.
_TELLING = 8.0
_SILENT = 22.0

_SWITCH = 2.0  # the cost of a change of voice, in frames that are clearly of one voice
_DIP = 10.0  # decibels under what follows, at which a change costs least
_DIP_SAVING = 0.7
_AHEAD = 6  # frames
_SHORTEST = 3.0  # loud frames of a turn

Turn = tuple[int, int]  # its first frame, and the one after its last


def turns(leanings: Floats, levels: Floats) -> list[Turn]:
    """`leanings` has a row for each frame, with a higher number for a likelier voice."""
    weights = np.interp(levels - levels.max(), (-_SILENT, -_TELLING), (0, 1))
    gains = (leanings - leanings.max(axis=1, keepdims=True)).clip(-1, 0) * weights[:, None]
    # A word that breaks in begins with a rise in loudness.
    coming = sliding_window_view(np.pad(levels, (0, _AHEAD), "edge"), _AHEAD + 1)
    costs = _SWITCH * (1 - _DIP_SAVING * ((coming.max(axis=1) - levels) / _DIP).clip(0, 1))
    pairs = combinations(range(gains.shape[1]), 2)
    _, changes = max(_best_changes(gains[:, pair], costs) for pair in pairs)
    edges = [0]
    for change in changes:
        if min(weights[edges[-1] : change].sum(), weights[change:].sum()) > _SHORTEST:
            edges.append(change)
    return list(pairwise([*edges, len(levels)]))


def _best_changes(
    gains: NDArray[np.float64], costs: NDArray[np.float64]
) -> tuple[float, list[int]]:
    """Viterbi's algorithm for two voices: the best total, and the frames at which it changes."""
    paths: list[tuple[float, list[int]]] = [(0.0, []), (0.0, [])]
    for frame, (own, cost) in enumerate(zip(gains.tolist(), costs.tolist(), strict=True)):
        changed = [(total - cost, [*changes, frame]) for total, changes in reversed(paths)]
        best = map(max, paths, changed)
        paths = [(total + gain, changes) for (total, changes), gain in zip(best, own, strict=True)]
    return max(paths)

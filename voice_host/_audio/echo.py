"""When the host's own voice will have stopped coming back through the microphone."""

import numpy as np

from voice_host._audio.sound import RATE, Samples

UNMEASURED_SECONDS = 0.75  # a speaker that lags by 0.5 s, the devices' buffers and the room
_LONGEST_SECONDS = 1.5
_ROOM_SECONDS = 0.15  # for reverberation to die down
_COMPARED_SECONDS = 6.0
_LEAST_PROMINENCE = 25.0  # of the best match over the typical one
_WEAKEST_ECHO = 0.2  # of the best match: a second, later speaker counts too
_BAND_HERTZ = (300, 3500)


def echo_seconds(played: Samples, heard: Samples) -> float | None:
    """How long the sound will still be heard, if what was heard while it played can tell."""
    skipped = max(min(len(played), len(heard)) - round(_COMPARED_SECONDS * RATE), 0)
    played, heard = played[skipped : len(heard)], heard[skipped:]
    # Before then, a speaker that lags may not have been heard at all.
    if len(heard) < UNMEASURED_SECONDS * RATE:
        return None
    size = 1 << (len(played) + len(heard)).bit_length()
    cross = np.fft.rfft(heard, size) * np.fft.rfft(played, size).conj()
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    cross *= ((hertz > _BAND_HERTZ[0]) & (hertz < _BAND_HERTZ[1])) / (np.abs(cross) + 1e-9)
    match = np.abs(np.fft.irfft(cross, size))[: round(_LONGEST_SECONDS * RATE)]
    least = _LEAST_PROMINENCE * float(np.median(match))
    if match.max() <= least:
        return None
    lag = int(np.flatnonzero(match >= max(_WEAKEST_ECHO * match.max(), least / 2))[-1])
    return max(lag + len(played) - len(heard), 0) / RATE + _ROOM_SECONDS

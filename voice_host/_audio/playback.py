"""The loudspeaker: the host's speech, ticks and cues."""

import math
import threading
import time
from typing import Self

import numpy as np

from voice_host._audio.files import resampled
from voice_host._audio.sound import Samples
from voice_host._audio.stream import BLOCK_SECONDS, DeviceError, Stream

_STALL_SECONDS = 2.5  # a device that takes no sound for this long is gone; waking one can take 2 s
_BEEP_RATE = 48_000
_NOTHING: Samples = np.zeros(0, np.float32)


def _note(hertz: float, seconds: float, volume: float) -> Samples:
    """A struck note like a small marimba's, which starts and ends without a click."""
    t = np.arange(round(seconds * _BEEP_RATE)) / _BEEP_RATE
    envelope = np.minimum(t / 0.004, 1) * (1 - t / seconds) ** 2
    tone = np.sin(math.tau * hertz * t) + 0.2 * np.sin(2 * math.tau * hertz * t)
    return np.asarray(volume * envelope * tone, np.float32)


TICK = _note(1319, 0.045, 0.15)
CUE = np.concatenate([_note(1047, 0.055, 0.2), _note(1568, 0.085, 0.2)])


class Loudspeaker:
    """Never fails: with no device it stays silent, sets `problem`, and tries again next line.

    The stream stays open between sounds, because a Bluetooth speaker that has dozed off swallows
    the first syllable.
    """

    def __init__(self) -> None:
        self._stream: Stream | None = None
        self._lock = threading.Lock()  # guards the sound that waits
        self._opening = threading.Lock()
        self._speech = self._beep = _NOTHING
        self._latency = self._last_block = self._speech_ends = 0.0
        self.name = ""
        self.problem: str | None = None

    def __enter__(self) -> Self:
        self._working_stream()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        if self._stream:
            self._stream.close()

    def play(self, samples: Samples, rate: int) -> None:
        """Returns at once. The sound follows whatever is still playing."""
        if stream := self._working_stream():
            sound = resampled(samples, rate, stream.rate).clip(-1, 1)
            with self._lock:
                self._speech = np.concatenate([self._speech, sound])

    def tick(self) -> None:
        self._play_beep(TICK)

    def cue(self) -> None:
        self._play_beep(CUE)

    def stop(self) -> None:
        with self._lock:
            self._speech = self._beep = _NOTHING

    @property
    def busy(self) -> bool:
        """Whether played sound has yet to leave the device. Ticks and cues do not count."""
        with self._lock:
            waiting, ends = len(self._speech) > 0, self._speech_ends
        return (waiting and self._flowing()) or time.monotonic() < ends

    def _play_beep(self, beep: Samples) -> None:
        # Looking for a lost device takes a moment, which a running round cannot spare every second.
        if not self.problem and (stream := self._working_stream()):
            sound = resampled(beep, _BEEP_RATE, stream.rate)
            with self._lock:
                self._beep = sound

    def _flowing(self) -> bool:
        recent = time.monotonic() - self._last_block < _STALL_SECONDS
        return recent and self._stream is not None and self._stream.running

    def _working_stream(self) -> Stream | None:
        with self._opening:
            if not self._flowing():
                self._open()
            return self._stream

    def _open(self) -> None:
        if self._stream:
            self._stream.close()
        self._stream = None
        self.stop()
        try:
            self._stream = Stream("output", self._fill)
        except DeviceError as error:
            self.problem = str(error)
            return
        self.name, self.problem = self._stream.name, None
        self._latency = self._stream.latency
        self._last_block = time.monotonic()

    def _fill(self, frames: Samples) -> None:
        count = len(frames)
        self._last_block = time.monotonic()
        with self._lock:
            speech, self._speech = self._speech[:count], self._speech[count:]
            beep, self._beep = self._beep[:count], self._beep[count:]
            if len(speech):
                # A device can ask for several blocks at once, and still plays them one by one.
                starts = max(self._speech_ends, self._last_block + self._latency)
                self._speech_ends = starts + BLOCK_SECONDS
        frames[: len(speech)] = speech[:, np.newaxis]
        frames[: len(beep)] += beep[:, np.newaxis]

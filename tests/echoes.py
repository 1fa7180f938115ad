"""Simulated loudspeakers and rooms, for the echo canceller's tests and its benchmark."""

import numpy as np
import soxr

from voice_host._audio.activity import Segmenter
from voice_host._audio.sound import RATE

HISS = 3e-4


def reverberation(seconds, seed=0):
    """A room's response that dies by 60 dB in this time, and is as strong as the direct sound."""
    count = round(seconds * RATE)
    tail = np.random.default_rng(seed).normal(size=count) * np.logspace(0, -3, count)
    return np.concatenate([[1], np.zeros(RATE // 200), tail / np.linalg.norm(tail)]) / np.sqrt(2)


def in_room(sound, response):
    size = 1 << (len(sound) + len(response)).bit_length()
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size))[: len(sound)]


def late(sound, seconds, since=0.0):
    """From the moment `since` on, the sound comes so much later, or earlier."""
    at, count = round(since * RATE), round(seconds * RATE)
    parts = [sound[:at], np.zeros(max(count, 0)), sound[at + max(-count, 0) :]]
    return _as_long(np.concatenate(parts), sound)


def drifting(sound, parts_in_a_million):
    return _as_long(soxr.resample(sound, RATE, RATE * (1 + parts_in_a_million / 1e6)), sound)


def overdriven(sound, drive):
    """`drive` is how far the sound's usual level goes into the loudspeaker's saturation."""
    level = sound[np.abs(sound) > 1e-3].std()
    bent = np.tanh(drive * sound / level)
    return bent * sound.std() / bent.std()


def with_hiss(sound):
    noise = np.random.default_rng(1).normal(0, HISS, len(sound))
    return (sound + noise).clip(-1, 1).astype(np.float32)


def cleaned(canceller, heard, played, is_speech=True):
    played = played.astype(np.float32)
    return canceller.clean(heard, played, np.full(len(played), is_speech))


def speech_starts(sound):
    return [segment.start for segment in Segmenter(by_pitch=True).feed(sound)]


def _as_long(sound, other):
    return np.pad(sound[: len(other)], (0, max(len(other) - len(sound), 0)))

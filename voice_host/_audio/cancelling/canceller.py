"""Subtracts the echo where it can, and blanks it where it cannot."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voice_host._audio.cancelling.frames import (
    BINS,
    HOP,
    LENGTH,
    OVERLAP,
    Analyser,
    Joiner,
    Powers,
    Spectrum,
    frames,
    powers,
)
from voice_host._audio.cancelling.lag import LONGEST_LAG, LagFinder
from voice_host._audio.cancelling.path import EARLY_TAPS, TAPS, EchoPath
from voice_host._audio.cancelling.players import PlayerDetector
from voice_host._audio.cancelling.quiet import Quiet
from voice_host._audio.cancelling.trust import Trust
from voice_host._audio.sound import Flags, Samples

_AUDIBLE = 1e-3  # a played sample
_UNMEASURED_LAG = frames(0.7)  # a loudspeaker that lags by 0.5 s, and the devices' buffers
_REVERBERATION = frames(0.35)
_WAIT = frames(0.24)  # a frame is held back until this much of what follows it is known
_WAIT_FOR_ECHO = frames(0.5)  # it takes longer to notice an echo where there was none
_PROOF_OF_NO_ECHO = frames(0.3)
_PATIENCE = frames(8.0)  # of speech, before the verdict changes
_RELEARN_EVERY = frames(4.0)
_ECHO_DECAY = 0.75  # of power in a frame, as slow as in a bare hall
_LEAST_MISFIT = 10 ** (-30 / 10)
_OVERSUBTRACTION = 3.0


@dataclass(frozen=True)
class _Frame:
    number: int
    sound: Samples  # its first hop, as heard
    heard: Spectrum
    rest: Spectrum | None  # without the echo, if the prediction was trusted
    leak: Powers | None  # how much of the host's speech may be left in that
    since_speech: int  # frames since the loudspeaker last took any


class Canceller:
    """What it returns depends only on the samples, and is as long as they are, a little later."""

    def __init__(self) -> None:
        self.cancels: bool | None = None
        self._heard, self._played, self._joiner = Analyser(), Analyser(), Joiner()
        self._unframed = np.zeros((3, 0), np.float32)
        self._history = np.zeros((BINS, LONGEST_LAG + TAPS), np.complex64)
        self._speech: deque[bool] = deque([False] * (LONGEST_LAG + TAPS), LONGEST_LAG + TAPS)
        self._since_speech = self._since_sound = LONGEST_LAG + TAPS
        self._finder, self._quiet, self._players = LagFinder(), Quiet(), PlayerDetector()
        self._held: deque[_Frame] = deque()
        self._count = self._against_verdict = 0
        self._since_changed = OVERLAP
        self._early = LENGTH - HOP  # samples returned ahead of their frames
        self._envelope: Powers = np.zeros(BINS, np.float32)
        self._lag: int | None = None
        self._last_lag = _UNMEASURED_LAG
        self._path: EchoPath | None = None
        self._trust = Trust()
        self._learning_for = 0
        self._no_echo = False

    @property
    def deaf(self) -> bool:
        return not (self._trusted or self._no_echo) and self._since_speech <= self._ringing

    def clean(self, heard: Samples, played: Samples, is_speech: Flags) -> Samples:
        """`played` is what the loudspeaker took meanwhile, so its echo comes later."""
        sound = np.concatenate([self._unframed, [heard, played, is_speech]], axis=1)
        whole = sound.shape[1] // HOP * HOP
        self._unframed = sound[:, whole:]
        hops = [np.zeros(0, np.float32)]
        for start in range(0, whole, HOP):
            self._take(*sound[:, start : start + HOP])
            while len(self._held) > self._wait():
                hops.append(self._release(self._held.popleft())[self._early :])
                self._early = max(self._early - HOP, 0)
            if not self._held and self._since_sound > self._watched:
                hops.append(self._heard.sound[HOP + self._early :])
                self._early = LENGTH - HOP
        return np.concatenate(hops)

    def start_over(self, speaking: bool = False) -> None:
        """The echo has moved. `speaking` tells of speech that was played and never shown here."""
        self._finder.forget()
        self._start_learning(None)
        self._last_lag = max(self._last_lag, _UNMEASURED_LAG)
        if speaking:
            self._since_speech = self._since_sound = 0

    @property
    def _trusted(self) -> bool:
        return self._trust.holds and self.cancels is not False

    @property
    def _ringing(self) -> int:
        """For how many frames a played sound can be heard."""
        return self._last_lag + (TAPS if self._trusted else _REVERBERATION)

    @property
    def _watched(self) -> int:
        known = self._lag is not None or self._no_echo
        return (self._last_lag if known else LONGEST_LAG) + TAPS

    def _wait(self) -> int:
        if self._since_speech > self._watched:
            return 0
        return _WAIT_FOR_ECHO if self._lag is None else _WAIT

    def _take(self, heard_hop: Samples, played_hop: Samples, is_speech: Samples) -> None:
        self._count += 1
        audible = np.abs(played_hop) > _AUDIBLE
        self._speech.appendleft(bool(is_speech[audible].any()))
        self._since_speech = 0 if self._speech[0] else self._since_speech + 1
        self._since_sound = 0 if audible.any() else self._since_sound + 1
        heard = self._heard.spectrum(heard_hop)
        rest = leak = None
        if self._since_sound < self._history.shape[1]:
            self._history = np.roll(self._history, 1, axis=1)
            self._history[:, 0] = self._played.spectrum(played_hop)
            self._find_lag(heard)
            rest, leak = self._subtract(heard)
        if self._count >= OVERLAP and (self._since_speech > self._ringing or self._count < 10):
            self._quiet.note(powers(heard))
        first_hop = self._heard.sound[:HOP]
        self._held.append(_Frame(self._count, first_hop, heard, rest, leak, self._since_speech))

    def _find_lag(self, heard: Spectrum) -> None:
        speech = powers(self._history[:, 0]) * (self._since_speech < OVERLAP)
        self._finder.compare(powers(heard), speech, self._quiet.powers)
        if lags := self._finder.lags:
            self._no_echo = False
            first, self._last_lag = lags
            moved = self._lag is None or not -1 <= first - self._lag <= 4
            if moved and not self._trust.holds:
                self._start_learning(first)
        elif not self._trust.holds and self._finder.frames_compared > _PROOF_OF_NO_ECHO:
            self._start_learning(None)
            self._no_echo = self.cancels = True

    def _start_learning(self, lag: int | None) -> None:
        self._lag, self._trust, self._learning_for = lag, Trust(), 0
        self._path = None if lag is None else EchoPath()

    def _subtract(self, heard: Spectrum) -> tuple[Spectrum | None, Powers | None]:
        if self._lag is None or self._path is None or self._since_sound > self._lag + TAPS:
            return None, None
        first = max(self._lag - EARLY_TAPS, 0)
        echo, uncertainty = self._path.follow(heard, self._history[:, first : first + TAPS])
        rest = heard - echo
        self._envelope = np.maximum(_ECHO_DECAY * self._envelope, powers(echo))
        if self._since_speech > self._lag + TAPS:  # only a tick or a cue
            return (rest if self._trusted else None), None
        if self._speech[self._lag + 2]:
            self._judge(echo, rest)
        leak = max(self._trust.misfit, _LEAST_MISFIT) * self._envelope + uncertainty
        self._players.note(self._count, heard, echo, leak, self._quiet.powers)
        return (rest, leak) if self._trusted else (None, None)

    def _judge(self, echo: Spectrum, rest: Spectrum) -> None:
        held = self._trust.holds
        self._trust.note(echo, rest, self._quiet.powers)
        self._learning_for = 0 if self._trust.holds else self._learning_for + 1
        if held and self._trust.path_changed:
            self.start_over()
        elif self._learning_for > _RELEARN_EVERY:
            self._start_learning(self._lag)
        works = self._trust.holds
        step = -1 if works == bool(self.cancels) and self.cancels is not None else 1
        self._against_verdict = max(self._against_verdict + step, 0)
        if self._against_verdict > _PATIENCE or (works and self.cancels is None):
            self.cancels, self._against_verdict = works, 0

    def _release(self, frame: _Frame) -> Samples:
        spectrum = self._cleaned(frame)
        self._since_changed = self._since_changed + 1 if spectrum is frame.heard else 0
        hop = self._joiner.hop(spectrum)
        return frame.sound if self._since_changed >= OVERLAP else hop

    def _cleaned(self, frame: _Frame) -> Spectrum:
        if frame.rest is None or not self._trusted:
            audible = frame.since_speech <= self._last_lag + _REVERBERATION and not self._no_echo
            return self._quiet.spectrum() if audible else frame.heard
        if frame.leak is None:
            return frame.rest
        if not self._players.speak_near(frame.number):
            return self._quiet.spectrum()
        kept = np.maximum(1 - _OVERSUBTRACTION * frame.leak / (powers(frame.rest) + 1e-14), 0)
        return np.asarray(kept * frame.rest + (1 - kept) * self._quiet.spectrum(), np.complex64)

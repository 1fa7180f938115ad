"""Says the host's lines, and knows when the room is free of them."""

import time
from collections import deque
from contextlib import suppress

import numpy as np

from voice_host._audio.echo import UNMEASURED_SECONDS, echo_seconds
from voice_host._audio.files import resampled
from voice_host._audio.microphone import Microphone, MicrophoneError
from voice_host._audio.playback import Loudspeaker
from voice_host._audio.sound import RATE, Samples
from voice_host._host.inbox import END_OF_INPUT, SKIP, Inbox
from voice_host._host.stage import Stage
from voice_host._tts.synthesiser import SpeechError, Synthesiser

_STEP_SECONDS = 0.02
_LETTERS_READ_A_SECOND = 25
_ECHOES_KEPT = 4  # a short line shows a late echo less clearly than a long one
_BREATH_SECONDS = 0.25  # between two lines


class Announcer:
    """The muted host. `pace` leaves each subtitle on the screen for long enough to be read."""

    def __init__(self, stage: Stage, inbox: Inbox, pace: bool) -> None:
        self._stage = stage
        self._inbox = inbox
        self._pace = pace

    def say(self, text: str) -> bool:
        """Returns True when the text has been said, or False when a click or a key cuts it."""
        if not text:
            return True
        self._stage.show(subtitle="", listening=False)  # so that a repeated line shows again
        self._stage.show(subtitle=text)
        if not self._is_cut():
            self._voice_over(text)
        if (action := self._inbox.peek()) and action.name == SKIP:
            self._inbox.take()
        return action is None

    def _is_cut(self) -> bool:
        """The end of piped input is no key, so what its last line brought about is said."""
        action = self._inbox.peek()
        return action is not None and action.name != END_OF_INPUT

    def _voice_over(self, text: str) -> None:
        if self._pace:
            self._inbox.peek(len(text) / _LETTERS_READ_A_SECOND)

    def prepare(self, text: str) -> None:
        """Gets a line ready that will be said soon."""

    def tick(self) -> None:
        """Counts one of the last seconds."""

    def cue(self) -> None:
        """Tells the others that the floor is free."""

    def wait_for_quiet(self) -> None:
        """Returns once the microphone no longer hears the host."""


class SpeakingAnnouncer(Announcer):
    def __init__(
        self,
        stage: Stage,
        inbox: Inbox,
        voice: Synthesiser,
        loudspeaker: Loudspeaker,
        microphone: Microphone | None,
    ) -> None:
        super().__init__(stage, inbox, pace=False)
        self._voice = voice
        self._loudspeaker = loudspeaker
        self._microphone = microphone
        self._ended = self._quiet = 0.0
        self._echoes: deque[float] = deque(maxlen=_ECHOES_KEPT)
        self._problem: str | None = None

    def _voice_over(self, text: str) -> None:
        try:
            samples, rate = self._voice.render(text)
        except SpeechError as error:
            self._report(str(error))
            return
        time.sleep(max(self._ended + _BREATH_SECONDS - time.monotonic(), 0))
        self._overheard()
        self._loudspeaker.play(samples, rate)
        self._report(self._loudspeaker.problem)
        heard = [self._overheard()]
        while self._loudspeaker.busy:
            if self._is_cut():
                self._loudspeaker.stop()
            time.sleep(_STEP_SECONDS)
            heard.append(self._overheard())
        self._ended = time.monotonic()
        if self._microphone:
            echo = echo_seconds(resampled(samples, rate, RATE), np.concatenate(heard))
            if echo is not None:
                self._echoes.append(echo)
            self._quiet = self._ended + max(self._echoes, default=UNMEASURED_SECONDS)

    def _overheard(self) -> Samples:
        # A failure stays with the microphone, and pauses the game when it next listens.
        with suppress(MicrophoneError):
            if self._microphone:
                return self._microphone.read(0)
        return np.zeros(0, np.float32)

    def _report(self, problem: str | None) -> None:
        if problem != self._problem:
            self._problem = problem
            self._stage.show(notice=problem and f"{problem} Zatím jen píšu titulky.")

    def prepare(self, text: str) -> None:
        self._voice.prefetch(text)

    def tick(self) -> None:
        self._loudspeaker.tick()

    def cue(self) -> None:
        self._loudspeaker.cue()

    def wait_for_quiet(self) -> None:
        time.sleep(max(self._quiet - time.monotonic(), 0))

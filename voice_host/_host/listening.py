"""One stretch of listening, with a clock that runs only while the host listens."""

import time

from voice_host._audio.microphone import Microphone
from voice_host._audio.sound import RATE, Samples
from voice_host._host.inbox import Inbox
from voice_host._recognition.protocol import Ear
from voice_host._words.heard import Utterance, spread

_STEP_SECONDS = 0.05
_TYPED_WORD_SECONDS = 0.4


class Listening:
    """With no microphone: it hears typed lines, and time passes as it waits for them."""

    def __init__(self, inbox: Inbox) -> None:
        self._inbox = inbox
        self.clock = 0.0
        self.sound: list[Samples] | None = None  # set it to [] to keep what is heard

    @property
    def settled(self) -> float:
        """Every word that started before this moment has been returned."""
        return self.clock

    def step(self) -> list[Utterance]:
        """Lets a moment pass."""
        began = time.monotonic()
        self._inbox.peek(_STEP_SECONDS)
        self.clock += min(time.monotonic() - began, 2 * _STEP_SECONDS)  # a sleep takes no time
        return []

    def type(self, text: str, speaker: str | None) -> Utterance:
        """The line as if it were said now."""
        start = self.clock
        self.clock += _TYPED_WORD_SECONDS * len(text.split())
        return spread(text, start, self.clock, speaker)


class MicrophoneListening(Listening):
    def __init__(self, inbox: Inbox, microphone: Microphone, ear: Ear) -> None:
        super().__init__(inbox)
        self._microphone = microphone
        self._ear = ear
        self._samples = 0

    @property
    def settled(self) -> float:
        return self._ear.settled

    def step(self) -> list[Utterance]:
        samples = self._microphone.read(_STEP_SECONDS)
        self._samples += len(samples)
        self.clock = self._samples / RATE
        if self.sound is not None:
            self.sound.append(samples)
        return self._ear.feed(samples)

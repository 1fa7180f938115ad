"""Says who spoke the words of a segment."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from voice_host._audio.activity import Segment
from voice_host._audio.sound import RATE
from voice_host._recognition import voiceprints
from voice_host._recognition.lists import Lists
from voice_host._recognition.speakers import Voices
from voice_host._recognition.voiceprints import FRAME, Features
from voice_host._recognition.words import Word
from voice_host._words.heard import HeardWord

_SHORTEST_VOICE = 16  # frames; a shorter word borrows from its neighbours to show its speaker

Heard = list[tuple[Word, HeardWord]]


@dataclass(frozen=True)
class Attribution:
    voices: Voices | None
    features: Features

    def hear(self, segment: Segment, read: Callable[[Segment], list[Word]], lists: Lists) -> Heard:
        """It is also tried on segments that turn out unfinished, so it must remember nothing."""
        return [(word, self._attributed(word, segment, lists)) for word in read(segment)]

    def _attributed(self, word: Word, segment: Segment, lists: Lists) -> HeardWord:
        start, end = round(word.start, 3), round(word.end, 3)
        heard = HeardWord(word.text, start, end, doubtful=word.doubtful)
        if not self.voices:
            return heard
        first, stop = (round((moment - segment.offset) * RATE / FRAME) for moment in (start, end))
        margin = max((_SHORTEST_VOICE - (stop - first)) // 2, 1)
        own = segment.samples[max(first - margin, 0) * FRAME : (stop + margin) * FRAME]
        described = voiceprints.describe(own, self.features)
        speaker, unsure = self.voices.identify(described, lists.holder(start))
        return replace(heard, speaker=speaker, speaker_unsure=unsure)

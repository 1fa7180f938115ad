"""Says who spoke the words of a segment."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from voice_host._audio.activity import Segment
from voice_host._audio.sound import RATE
from voice_host._recognition.lists import Lists
from voice_host._recognition.speakers import Voices
from voice_host._recognition.voiceprints import FRAME, Describer
from voice_host._recognition.words import Word
from voice_host._words.heard import HeardWord

_SHORTEST_VOICE = 16  # frames; a shorter word borrows from its neighbours to show its speaker

# Evidence.
_EXPECTED = 1.5  # added for the player who is in the middle of a list
_RULED_OUT = -3.0

Heard = list[tuple[Word, HeardWord]]


@dataclass(frozen=True)
class Attribution:
    voices: Voices | None
    describer: Describer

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
        rows = self.describer.word(own)
        evidence = self.voices.evidence(rows)
        holder = lists.holder(start)
        speaker = max(evidence, key=lambda name: evidence[name] + _EXPECTED * (name == holder))
        ruled_out = {name for name in evidence if evidence[name] < _RULED_OUT} - {speaker}
        unsure = evidence[speaker] < self.voices.sure
        return replace(
            heard,
            speaker=speaker,
            speaker_unsure=unsure,
            ruled_out=frozenset(ruled_out),
            voiceprint=self.describer.named(rows),
        )

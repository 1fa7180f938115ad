"""Listens through one round or question, with any engine that reads segments."""

from dataclasses import replace

from voice_host._audio.activity import Segment, Segmenter
from voice_host._audio.sound import Samples
from voice_host._recognition.attribution import Attribution, Heard
from voice_host._recognition.lists import Lists
from voice_host._recognition.protocol import Role
from voice_host._recognition.words import Reader
from voice_host._words.heard import Utterance

_MOST_GUESSES = 2  # at where a segment ends; each wrong one wastes a decoding


class SegmentEar:
    def __init__(self, read: Reader, attribution: Attribution) -> None:
        self._read = read
        self._attribution = attribution
        self._segmenter = Segmenter(by_pitch=True)
        self._guesses: dict[Segment, Heard] = {}
        self._lists = Lists()
        self._in_sentence = False

    @property
    def settled(self) -> float:
        return self._segmenter.settled

    def feed(self, samples: Samples) -> list[Utterance]:
        utterances = []
        for segment in self._segmenter.feed(samples):
            words = self._guesses[segment] if segment in self._guesses else self._hear(segment)
            self._guesses.clear()
            self._remember(segment, words)
            if words:
                utterances.append(tuple(heard for _, heard in words))
        self._hear_ahead()
        return utterances

    def _hear_ahead(self) -> None:
        """Decodes during the pause that may end a segment. It changes the wait, not the result."""
        likely = self._segmenter.likely_next()
        if likely is None or likely in self._guesses:
            return
        self._guesses = {s: words for s, words in self._guesses.items() if s.start == likely.start}
        if len(self._guesses) < _MOST_GUESSES and not self._is_talk(likely):
            self._guesses[likely] = self._hear(likely)

    def _is_talk(self, segment: Segment) -> bool:
        return segment.continues and self._in_sentence

    def _hear(self, segment: Segment) -> Heard:
        lists = self._lists.at(segment.start)
        context = replace(lists.context(), talk=self._is_talk(segment))
        result = []
        for word, heard in self._attribution.hear(segment, self._read, context, lists):
            if lists.is_unfair(word, heard):
                heard = replace(heard, doubtful=True)
            lists = lists.after(word, heard)
            result.append((word, heard))
        return result if segment.is_voice or _is_convincing(result) else []

    def _remember(self, segment: Segment, words: Heard) -> None:
        self._lists = self._lists.at(segment.start)
        for word, heard in words:
            self._lists = self._lists.after(word, heard)
        self._in_sentence = len(words) > 2 and all(heard.doubtful for _, heard in words)


def _is_convincing(words: Heard) -> bool:
    """Whether to believe the engine against the voice detector."""
    return all(w.phrase and w.phrase.role is not Role.LINK and not h.doubtful for w, h in words)

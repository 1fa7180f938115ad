"""Listens through one round or question."""

from collections.abc import Mapping
from dataclasses import replace

from voice_host._audio.activity import Segment, Segmenter
from voice_host._audio.sound import Samples
from voice_host._recognition import voiceprints
from voice_host._recognition.protocol import Role
from voice_host._recognition.speakers import Voices
from voice_host._recognition.whisper.grammar import Grammar
from voice_host._recognition.whisper.judge import Word, judge
from voice_host._recognition.whisper.lists import Lists
from voice_host._recognition.whisper.model import FRAME, FRAMES_A_SECOND, Model
from voice_host._recognition.whisper.prompt import Prompt
from voice_host._recognition.whisper.search import search
from voice_host._recognition.whisper.timing import spans
from voice_host._words.heard import HeardWord, Utterance

_MOST_GUESSES = 2  # at where a segment ends; each wrong one wastes a decoding
_SHORTEST_VOICE = 16  # frames; a shorter word borrows from its neighbours to show its speaker

_Heard = list[tuple[Word, HeardWord]]


class WhisperEar:
    def __init__(
        self, model: Model, prompts: Mapping[str, Prompt], grammar: Grammar, voices: Voices | None
    ) -> None:
        self._model = model
        self._prompts = prompts
        self._grammar = grammar
        self._voices = voices
        self._segmenter = Segmenter(by_pitch=True)
        self._guesses: dict[Segment, _Heard] = {}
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

    def _hear(self, segment: Segment) -> _Heard:
        sound = self._model.encode(segment.samples)
        found = {
            language: search(self._model, sound, self._grammar, prompt)
            for language, prompt in self._prompts.items()
        }
        earlier = lists = self._lists.at(segment.start)
        words = judge(found, self._grammar, replace(lists.context(), talk=self._is_talk(segment)))
        first, last = (
            round((moment - segment.offset) * FRAMES_A_SECOND)
            for moment in (segment.start, segment.end)
        )
        levels = voiceprints.frame_levels(segment.samples)
        places = spans([word.attention for word in words], levels, first, last)
        result = []
        for word, place in zip(words, places, strict=True):
            heard = self._placed(word, segment, earlier, *place)
            if lists.is_unfair(word, heard):
                heard = replace(heard, doubtful=True)
            lists = lists.after(word, heard)
            result.append((word, heard))
        return result if segment.is_voice or _is_convincing(result) else []

    def _placed(
        self, word: Word, segment: Segment, earlier: Lists, first: int, stop: int
    ) -> HeardWord:
        start = max(segment.offset + first / FRAMES_A_SECOND, segment.start)
        end = max(segment.offset + stop / FRAMES_A_SECOND, start)
        heard = HeardWord(word.text, round(start, 3), round(end, 3), doubtful=word.doubtful)
        if not self._voices:
            return heard
        margin = max((_SHORTEST_VOICE - (stop - first)) // 2, 1)
        own = segment.samples[max(first - margin, 0) * FRAME : (stop + margin) * FRAME]
        described = voiceprints.describe(own, self._model.voice)
        speaker, unsure = self._voices.identify(described, earlier.holder(start))
        return replace(heard, speaker=speaker, speaker_unsure=unsure)

    def _remember(self, segment: Segment, words: _Heard) -> None:
        self._lists = self._lists.at(segment.start)
        for word, heard in words:
            self._lists = self._lists.after(word, heard)
        self._in_sentence = len(words) > 2 and all(heard.doubtful for _, heard in words)


def _is_convincing(words: _Heard) -> bool:
    """Whether to believe Whisper against the voice detector."""
    return all(w.phrase and w.phrase.role is not Role.LINK and not h.doubtful for w, h in words)

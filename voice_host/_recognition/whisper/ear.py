"""Listens through one round or question."""

from collections.abc import Mapping
from dataclasses import replace

from voice_host._audio.activity import Segment, Segmenter
from voice_host._recognition import voiceprints
from voice_host._recognition.protocol import Role, Samples
from voice_host._recognition.speakers import Voices
from voice_host._recognition.whisper.evidence import Context
from voice_host._recognition.whisper.grammar import Grammar
from voice_host._recognition.whisper.judge import Word, judge
from voice_host._recognition.whisper.model import FRAME, FRAMES_A_SECOND, Model
from voice_host._recognition.whisper.prompt import Prompt
from voice_host._recognition.whisper.search import search
from voice_host._recognition.whisper.timing import spans
from voice_host._words.heard import HeardWord, Utterance

_LIST_GAP = 6.5  # seconds in which an answer may continue the last one's list, or complete it
_HOLDER_GAP = 3.0  # and in which it is likely to be by the same player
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
        self._context = Context()
        self._last_answer = 0.0
        self._last_speaker: str | None = None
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
        words = judge(found, self._grammar, self._context_of(segment))
        if not segment.is_voice and not _is_convincing(words):
            return []
        first, last = (
            round((moment - segment.offset) * FRAMES_A_SECOND)
            for moment in (segment.start, segment.end)
        )
        levels = voiceprints.frame_levels(segment.samples)
        places = spans([word.attention for word in words], levels, first, last)
        return [
            (word, self._placed(word, segment, *place))
            for word, place in zip(words, places, strict=True)
        ]

    def _placed(self, word: Word, segment: Segment, first: int, stop: int) -> HeardWord:
        start = max(segment.offset + first / FRAMES_A_SECOND, segment.start)
        end = max(segment.offset + stop / FRAMES_A_SECOND, start)
        heard = HeardWord(word.text, round(start, 3), round(end, 3), doubtful=word.doubtful)
        if not self._voices:
            return heard
        margin = max((_SHORTEST_VOICE - (stop - first)) // 2, 1)
        own = segment.samples[max(first - margin, 0) * FRAME : (stop + margin) * FRAME]
        described = voiceprints.describe(own, self._model.voice)
        holder = self._last_speaker if start - self._last_answer <= _HOLDER_GAP else None
        speaker, unsure = self._voices.identify(described, holder)
        return replace(heard, speaker=speaker, speaker_unsure=unsure)

    def _context_of(self, segment: Segment) -> Context:
        recent = segment.start - self._last_answer <= _LIST_GAP
        return replace(self._context if recent else Context(), talk=self._is_talk(segment))

    def _remember(self, segment: Segment, words: _Heard) -> None:
        context = self._context_of(segment)
        for word, heard in words:
            if word.phrase and word.phrase.role is Role.ANSWER and not word.doubtful:
                contested = context.contested or word.contested
                self._context = context = replace(context.after(word.phrase), contested=contested)
                self._last_answer, self._last_speaker = heard.end, heard.speaker
        self._in_sentence = len(words) > 2 and all(word.doubtful for word, _ in words)


def _is_convincing(words: list[Word]) -> bool:
    """Whether to believe Whisper against the voice detector."""
    return all(w.phrase and w.phrase.role is not Role.LINK and not w.doubtful for w in words)

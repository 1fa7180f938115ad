"""The Whisper recogniser, and the ear that listens for one round or question."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from voice_host._audio.activity import Segment, Segmenter
from voice_host._errors import UserError
from voice_host._recognition import speakers
from voice_host._recognition.protocol import RATE, Role, Samples, Vocabulary, Voiceprint
from voice_host._recognition.whisper.grammar import Alphabet, Grammar
from voice_host._recognition.whisper.judge import Word, judge
from voice_host._recognition.whisper.model import FRAMES_A_SECOND, Model
from voice_host._recognition.whisper.search import search
from voice_host._recognition.whisper.timing import frame_levels, spans
from voice_host._words.heard import HeardWord, Utterance

_LIST_GAP = 7.0  # seconds in which an answer is likely to continue the last one's list
_LONGEST_AHEAD = 3.0  # seconds of speech that are worth decoding before their pause is over


class WhisperRecogniser:
    tells_voices_apart = True

    def __init__(self, folder: Path) -> None:
        self._model = Model(folder)
        self._alphabet = Alphabet(self._model.spellings)
        self._voices = speakers.Voices({})

    @property
    def voiceprint_kind(self) -> str:
        return "whisper-1"

    def voiceprint(self, recording: Samples) -> Voiceprint:
        segments = Segmenter().feed(np.concatenate([recording, np.zeros(RATE, np.float32)]))
        if sum(s.end - s.start for s in segments) < 1:
            raise UserError("V nahrávce je příliš málo řeči. Řekněte nahlas aspoň pět slov.")
        rows = []
        for segment in segments:
            voice, levels = self._model.encode(segment.samples).voice, frame_levels(segment.samples)
            rows.append(speakers.describe(voice[1], levels))
        return np.asarray(np.mean(rows, axis=0), np.float32)

    def enrol(self, voices: Mapping[str, Sequence[Voiceprint]]) -> list[tuple[str, str]]:
        self._voices = speakers.Voices(voices)
        return []

    def listen(self, vocabulary: Vocabulary) -> "WhisperEar":
        return WhisperEar(self._model, Grammar(vocabulary.phrases, self._alphabet), self._voices)


class WhisperEar:
    def __init__(self, model: Model, grammar: Grammar, voices: speakers.Voices) -> None:
        self._model = model
        self._grammar = grammar
        self._voices = voices
        self._segmenter = Segmenter()
        self._ahead: tuple[Segment, list[tuple[Word, HeardWord]]] | None = None
        self._fields: frozenset[str] = frozenset()
        self._last_answer = 0.0

    @property
    def settled(self) -> float:
        return self._segmenter.settled

    def feed(self, samples: Samples) -> list[Utterance]:
        utterances = []
        for segment in self._segmenter.feed(samples):
            words = self._heard(segment)
            self._ahead = None
            for word, heard in words:
                if word.phrase and word.phrase.role is Role.ANSWER and not word.doubtful:
                    self._fields, self._last_answer = word.phrase.fields, heard.end
            if words:
                utterances.append(tuple(heard for _, heard in words))
        # The pause that ends an answer is long enough to decode it in.
        likely = self._segmenter.likely_next()
        if likely and likely.end - likely.start <= _LONGEST_AHEAD:
            self._ahead = likely, self._heard(likely)
        return utterances

    def _heard(self, segment: Segment) -> list[tuple[Word, HeardWord]]:
        if self._ahead and self._ahead[0] == segment:
            return self._ahead[1]
        sound = self._model.encode(segment.samples)
        words = judge(search(self._model, sound, self._grammar, "cs"), self._grammar)
        levels = frame_levels(segment.samples)
        first, last = (
            round((moment - segment.offset) * FRAMES_A_SECOND)
            for moment in (segment.start, segment.end)
        )
        result = []
        for word, (start, stop) in zip(words, spans(words, levels, first, last), strict=True):
            speaker, unsure = self._voices.identify(
                speakers.describe(sound.voice[1][start:stop], levels[start:stop])
            )
            begins = max(segment.offset + start / FRAMES_A_SECOND, segment.start)
            ends = max(segment.offset + stop / FRAMES_A_SECOND, begins)
            result.append(
                (word, HeardWord(word.text, begins, ends, speaker, word.doubtful, unsure))
            )
        return result

"""Reads the words of a segment with Whisper."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial

from voice_host._audio.activity import Segment
from voice_host._recognition import voiceprints
from voice_host._recognition.protocol import Vocabulary
from voice_host._recognition.whisper.grammar import Alphabet, Grammar
from voice_host._recognition.whisper.judge import judge
from voice_host._recognition.whisper.model import FRAMES_A_SECOND, Model
from voice_host._recognition.whisper.prompt import LANGUAGES, Prompt, prompt_for
from voice_host._recognition.whisper.search import search
from voice_host._recognition.whisper.timing import spans
from voice_host._recognition.words import Context, Reader, Word


class Whisper:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._alphabet = Alphabet(model.spellings)
        self._prompt = cache(partial(prompt_for, model))
        self._prompt("cs")  # also shows at once whether the model runs

    def reader_for(self, vocabulary: Vocabulary) -> Reader:
        languages = {"cs"} | {phrase.language for phrase in vocabulary.phrases}
        prompts = {each: self._prompt(each) for each in LANGUAGES if each in languages}
        return partial(self._read, prompts, Grammar(vocabulary.phrases, self._alphabet))

    def _read(
        self, prompts: Mapping[str, Prompt], grammar: Grammar, segment: Segment, context: Context
    ) -> list[Word]:
        sound = self._model.encode(segment.samples)
        found = {
            language: search(self._model, sound, grammar, prompt)
            for language, prompt in prompts.items()
        }
        attended = judge(found, grammar, context)
        first, last = (
            round((moment - segment.offset) * FRAMES_A_SECOND)
            for moment in (segment.start, segment.end)
        )
        levels = voiceprints.frame_levels(segment.samples)
        places = spans([attention for _, attention in attended], levels, first, last)
        words = []
        for (word, _), (begin, stop) in zip(attended, places, strict=True):
            start = max(segment.offset + begin / FRAMES_A_SECOND, segment.start)
            end = max(segment.offset + stop / FRAMES_A_SECOND, start)
            words.append(replace(word, start=start, end=end))
        return words

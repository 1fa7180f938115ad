"""Reads the words of a segment with Parakeet, and asks Whisper where that is not enough."""

from functools import partial
from pathlib import Path

from voice_host._audio.activity import Segment
from voice_host._recognition.parakeet import second_opinion
from voice_host._recognition.parakeet.encoder import Encoder, spoken_frames
from voice_host._recognition.parakeet.evidence import weighed
from voice_host._recognition.parakeet.judge import judge
from voice_host._recognition.parakeet.lexicon import ClosedLexicon, Czech, Lexicon
from voice_host._recognition.parakeet.model import Model
from voice_host._recognition.parakeet.search import search
from voice_host._recognition.protocol import Vocabulary
from voice_host._recognition.sounding import Sounding
from voice_host._recognition.whisper.engine import Whisper
from voice_host._recognition.words import Context, Reader, Word, in_company


class Parakeet:
    def __init__(self, folder: Path) -> None:
        self._model = Model(folder)
        self._encoder = Encoder(folder, self._model.reach)
        self._czech = Czech(self._model.spellings)

    def reader_for(self, whisper: Whisper, vocabulary: Vocabulary) -> Reader:
        """The carrier makes Parakeet hear Czech, so English answers are left to Whisper."""
        if any(phrase.language == "en" for phrase in vocabulary.phrases):
            return whisper.reader_for(vocabulary)
        sounding = Sounding(vocabulary.phrases)
        return partial(self._read, sounding, whisper.reader(sounding, {"cs"}))

    def _read(
        self, sounding: Sounding, whisper: Reader, segment: Segment, context: Context
    ) -> list[Word]:
        sound = self._encoder.encode(segment.samples)
        spoken = spoken_frames(segment)
        found = search(self._model, sound, Lexicon(sounding, self._czech))
        words = judge(weighed(found, spoken, sounding, self._czech, context), segment, sounding)
        if not (sounding.has_answers and second_opinion.is_wanted(words, segment, context)):
            return in_company(words, context)
        # Only now, so that the list never turns a clear word into one that suits it.
        if fields := _fields_of_the_list(words, context):
            fitting = sounding.fitting(fields)
            known = {each.state for each in found}
            closer = search(self._model, sound, ClosedLexicon(fitting, self._czech))
            found += [each for each in closer if each.state not in known]
            readings = weighed(found, spoken, sounding, self._czech, context, fitting)
            words = judge(readings, segment, sounding)
        if second_opinion.is_wanted(words, segment, context):
            words = second_opinion.combined(words, whisper(segment, context))
        return in_company(words, context)


def _fields_of_the_list(words: list[Word], context: Context) -> frozenset[str]:
    for word in words:
        if word.phrase and not word.doubtful:
            context = context.after(word.phrase)
    return context.fields

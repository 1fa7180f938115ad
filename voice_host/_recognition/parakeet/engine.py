"""Reads the words of a segment with Parakeet."""

from functools import partial
from pathlib import Path

from voice_host._audio.activity import Segment
from voice_host._recognition.parakeet.encoder import Encoder
from voice_host._recognition.parakeet.evidence import weighed
from voice_host._recognition.parakeet.judge import judge
from voice_host._recognition.parakeet.lexicon import Czech, Lexicon
from voice_host._recognition.parakeet.model import Model
from voice_host._recognition.parakeet.search import search
from voice_host._recognition.protocol import Vocabulary
from voice_host._recognition.sounding import Sounding
from voice_host._recognition.sounds import sound_key
from voice_host._recognition.whisper.engine import Whisper
from voice_host._recognition.words import Context, Reader, Word


class Parakeet:
    def __init__(self, folder: Path) -> None:
        self._model = Model(folder)
        self._encoder = Encoder(folder, self._model.reach)
        self._czech = Czech(self._model.spellings)

    def reader_for(self, whisper: Whisper, vocabulary: Vocabulary) -> Reader:
        """The carrier makes Parakeet hear Czech, so English answers are left to Whisper."""
        if any(phrase.language == "en" for phrase in vocabulary.phrases):
            return whisper.reader_for(vocabulary)
        return partial(self._read, whisper, vocabulary, Sounding(vocabulary.phrases))

    def _read(
        self,
        whisper: Whisper,
        vocabulary: Vocabulary,
        sounding: Sounding,
        segment: Segment,
        context: Context,
    ) -> list[Word]:
        sound = self._encoder.encode(segment.samples)
        found = search(self._model, sound, Lexicon(sounding, self._czech))
        words = judge(weighed(found, sounding, self._czech, context), segment, context)
        if (
            len(words) == 1
            and not words[0].phrase
            and sound_key(words[0].text) not in self._czech.words
        ):
            second = whisper.reader_for(vocabulary)(segment, context)
            if second and not any(word.doubtful for word in second):
                return second
        return words

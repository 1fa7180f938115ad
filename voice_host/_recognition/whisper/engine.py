"""The Whisper recogniser."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cache, partial
from pathlib import Path

from voice_host._audio.sound import Samples, Voiceprint
from voice_host._base.errors import UserError
from voice_host._recognition import voiceprints
from voice_host._recognition.protocol import Vocabulary
from voice_host._recognition.speakers import Voices
from voice_host._recognition.whisper.ear import WhisperEar
from voice_host._recognition.whisper.grammar import Alphabet, Grammar
from voice_host._recognition.whisper.model import Model
from voice_host._recognition.whisper.prompt import LANGUAGES, prompt_for

_VOICEPRINT_METHOD = 3  # raised whenever stored prints would no longer fit
_REMEMBERED_RECORDINGS = 16


class WhisperRecogniser:
    tells_voices_apart = True

    def __init__(self, folder: Path) -> None:
        self._model = Model(folder)
        self._alphabet = Alphabet(self._model.spellings)
        self._prompt = cache(partial(prompt_for, self._model))
        self._prompt("cs")  # also shows at once whether the model runs
        self._voices: Voices | None = None
        self._prints: dict[bytes, Voiceprint] = {}  # games of a series name the same recordings

    @property
    def voiceprint_kind(self) -> str:
        return f"whisper-{self._model.voice_width}-{_VOICEPRINT_METHOD}"

    def voiceprint(self, recording: Samples) -> Voiceprint:
        digest = hashlib.sha256(recording.tobytes()).digest()
        if digest not in self._prints:
            if len(self._prints) >= _REMEMBERED_RECORDINGS:
                del self._prints[next(iter(self._prints))]
            self._prints[digest] = voiceprints.voiceprint(recording, self._model.voice)
        return self._prints[digest]

    def enrol(self, voices: Mapping[str, Sequence[Voiceprint]]) -> list[tuple[str, str]]:
        for name, prints in voices.items():
            if not all(voiceprints.fits(each, self._model.voice_width) for each in prints):
                raise UserError(
                    f"Otisk hlasu „{name}“ je poškozený, nebo patří k jinému modelu. "
                    "Nahrajte hlas znovu."
                )
        self._voices = Voices(voices) if any(map(len, voices.values())) else None
        return self._voices.alike() if self._voices else []

    def listen(self, vocabulary: Vocabulary) -> WhisperEar:
        languages = {"cs"} | {phrase.language for phrase in vocabulary.phrases}
        prompts = {each: self._prompt(each) for each in LANGUAGES if each in languages}
        grammar = Grammar(vocabulary.phrases, self._alphabet)
        return WhisperEar(self._model, prompts, grammar, self._voices)

"""A recogniser that takes the words from an engine, and their speakers from Whisper's encoder."""

import hashlib
from collections.abc import Callable, Mapping, Sequence

from voice_host._audio.sound import Samples, Voiceprint
from voice_host._base.errors import UserError
from voice_host._recognition import voiceprints
from voice_host._recognition.attribution import Attribution
from voice_host._recognition.ear import SegmentEar
from voice_host._recognition.protocol import Vocabulary
from voice_host._recognition.speakers import Voices
from voice_host._recognition.whisper.model import Model
from voice_host._recognition.words import Reader

_VOICEPRINT_METHOD = 3  # raised whenever stored prints would no longer fit
_REMEMBERED_RECORDINGS = 16


class TableRecogniser:
    tells_voices_apart = True

    def __init__(self, reader_for: Callable[[Vocabulary], Reader], whisper: Model) -> None:
        self._reader_for = reader_for
        self._features, self._width = whisper.voice, whisper.voice_width
        self._voices: Voices | None = None
        self._prints: dict[bytes, Voiceprint] = {}  # games of a series name the same recordings

    @property
    def voiceprint_kind(self) -> str:
        return f"whisper-{self._width}-{_VOICEPRINT_METHOD}"

    def voiceprint(self, recording: Samples) -> Voiceprint:
        digest = hashlib.sha256(recording.tobytes()).digest()
        if digest not in self._prints:
            if len(self._prints) >= _REMEMBERED_RECORDINGS:
                del self._prints[next(iter(self._prints))]
            self._prints[digest] = voiceprints.voiceprint(recording, self._features)
        return self._prints[digest]

    def enrol(self, voices: Mapping[str, Sequence[Voiceprint]]) -> list[tuple[str, str]]:
        for name, prints in voices.items():
            if not all(voiceprints.fits(each, self._width) for each in prints):
                raise UserError(
                    f"Otisk hlasu „{name}“ je poškozený, nebo patří k jinému modelu. "
                    "Nahrajte hlas znovu."
                )
        self._voices = Voices(voices) if any(map(len, voices.values())) else None
        return self._voices.alike() if self._voices else []

    def listen(self, vocabulary: Vocabulary) -> SegmentEar:
        return SegmentEar(self._reader_for(vocabulary), Attribution(self._voices, self._features))

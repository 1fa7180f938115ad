"""The players' voices on their way to the recogniser."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from voice_host._audio.files import read_sound
from voice_host._audio.sound import Voiceprint
from voice_host._base.errors import UserError
from voice_host._host.roster import Prints
from voice_host._recognition.protocol import Recogniser
from voice_host._store.voices import from_bytes

PRINT_SUFFIX = ".npy"


def read_prints(recogniser: Recogniser, files: Mapping[str, Sequence[Path]]) -> Prints:
    if not recogniser.tells_voices_apart:
        return {}
    return {name: _prints(recogniser, paths) for name, paths in files.items()}


def _prints(recogniser: Recogniser, paths: Sequence[Path]) -> list[Voiceprint]:
    """Each recording is a voice, so a team can list its members. Short ones make one together."""
    stored = [_read_print(path) for path in paths if path.suffix == PRINT_SUFFIX]
    ready = [recogniser.adopted(each) or each for each in stored]  # enrolling names a misfit
    sounds = [read_sound(path) for path in paths if path.suffix != PRINT_SUFFIX]
    try:
        return ready + [recogniser.voiceprint(sound) for sound in sounds]
    except UserError:
        try:
            return [*ready, recogniser.voiceprint(np.concatenate(sounds))]
        except UserError as error:
            raise UserError(f"{', '.join(map(str, paths))}: {error}") from None


def _read_print(path: Path) -> Voiceprint:
    try:
        return from_bytes(path.read_bytes())
    except ValueError:
        raise UserError(f"Otisk hlasu {path} je poškozený. Nahraďte ho nahrávkou.") from None

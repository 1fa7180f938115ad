"""A woman and a man who speak Czech: Festival's diphone voices."""

import functools
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from tests.room import silence
from voice_host._audio.files import read_sound

WOMAN, MAN = "dita", "machac"


@functools.cache
def said(text, voice=WOMAN):
    """With no silence around it."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "said.wav")
        command = ["text2wave", "-eval", f"(voice_czech_{voice})", "-o", path]
        subprocess.run(command, input=text.encode("iso-8859-2"), check=True)
        samples = read_sound(path)
    loud = np.flatnonzero(np.abs(samples) > 0.02 * np.abs(samples).max())
    return 0.5 * samples[loud[0] : loud[-1] + 1] / np.abs(samples).max()


def sound(*parts):
    """Joins sounds, with a number for each pause in seconds."""
    return np.concatenate([silence(part) if np.isscalar(part) else part for part in parts])

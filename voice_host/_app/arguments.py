"""The command's arguments, with their accents whole in any locale."""

import os
import re
import sys

from voice_host._base.errors import UserError

_UNDECODED = re.compile("[\udc80-\udcff]")


def readable_arguments() -> list[str]:
    """Under an ASCII locale it starts the program again in UTF-8 mode, for file names too."""
    if sys.getfilesystemencoding() == "ascii" and os.environ.get("PYTHONUTF8") != "1":
        command = [sys.executable, *sys.orig_argv[1:]]
        os.execve(sys.executable, command, os.environ | {"PYTHONUTF8": "1"})
    for argument in sys.argv[1:]:
        if _is_garbled(argument.partition("=")[2] if argument.startswith("--") else argument):
            raise UserError(
                f"V zadání „{argument}“ nepřečtu písmena s háčky a čárkami. Přepněte terminál "
                "na kódování UTF-8, třeba příkazem „export LC_ALL=C.UTF-8“, a napište je znovu."
            )
    return sys.argv[1:]


def _is_garbled(value: str) -> bool:
    """A file or folder that exists may be named in any encoding."""
    while _UNDECODED.search(value) and not os.path.lexists(value):
        value, name = os.path.split(value)
        if _UNDECODED.search(name):
            return True
    return False

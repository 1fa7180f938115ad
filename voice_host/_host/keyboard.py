"""The thread that reads standard input."""

import os
import sys
import threading
from collections.abc import Callable

from voice_host._base.text import tidy
from voice_host._base.textfile import decode
from voice_host._host.inputs import Input, KeyboardClosed, Typed


def read_keyboard(post: Callable[[Input], None]) -> None:
    def read() -> None:
        rest = b""
        while chunk := _read_input():
            *lines, rest = (rest + chunk).split(b"\n")
            for line in lines:
                post(_typed(line))
        if rest:
            post(_typed(rest))
        post(KeyboardClosed())

    threading.Thread(target=read, name="keyboard", daemon=True).start()


def _read_input() -> bytes:
    try:
        if os.name == "nt" and sys.stdin.isatty():  # only Python's own reader decodes the console
            return sys.stdin.readline().encode()
        # Unbuffered, as a thread that waits inside sys.stdin can abort the interpreter's exit.
        return os.read(sys.stdin.fileno(), 4096)
    except (AttributeError, OSError, ValueError):
        return b""


def _typed(line: bytes) -> Typed:
    return Typed(tidy(decode(line)))

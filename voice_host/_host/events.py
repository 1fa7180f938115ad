"""Events as JSON lines, for programs that follow a game."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from voice_host._base.errors import UserError
from voice_host._store.games import Event


class EventStream:
    def __init__(self, file: TextIO | None = None) -> None:
        self._file = file

    def send(self, *events: Event) -> None:
        for event in events if self._file else ():
            print(json.dumps(event, ensure_ascii=False), file=self._file, flush=True)


@contextmanager
def event_stream(target: str | None) -> Iterator[EventStream]:
    """Writes to standard output for "-", and otherwise to the end of the named file."""
    if target in (None, "-"):
        yield EventStream(sys.stdout if target else None)
        return
    try:
        file = open(str(target), "a", encoding="utf-8")  # noqa: SIM115
    except OSError as error:
        raise UserError(
            f"Do souboru {target} nelze zapisovat ({error.strerror}). Zvolte za --events jiný."
        ) from None
    with file:
        yield EventStream(file)

"""What the table does: clicks, typed lines and spoken commands, all as actions."""

import os
import sys
import threading
from collections import deque
from dataclasses import dataclass, field

from voice_host._base.document import Node, from_data
from voice_host._base.text import tidy
from voice_host._base.textfile import decode

LINE = "line"  # typed text, in `value`
SKIP = "skip"  # only cuts the announcement short
END_OF_INPUT = "end_of_input"

_LONGEST_LINE = 500
_MOST_CLICKS = 32


@dataclass(frozen=True)
class Action:
    name: str
    value: str = ""
    data: Node = field(default_factory=lambda: from_data({}))  # all that a click carried
    version: int | None = None  # of the view that was clicked
    source: str = "click"  # or "typed" or "voice"
    is_reply: bool = False  # the click answers the question that was shown


class Inbox:
    """Filled by the keyboard's and the screen's threads, and emptied by the game's."""

    def __init__(self) -> None:
        self._actions: deque[Action] = deque()
        self._changed = threading.Condition()
        self.keyboard_closed = False

    def put(self, action: Action) -> None:
        with self._changed:
            if action.source != "click" or len(self._actions) < _MOST_CLICKS:
                self._actions.append(action)
                self._changed.notify_all()

    def put_back(self, action: Action) -> None:
        with self._changed:
            self._actions.appendleft(action)

    def peek(self, seconds: float = 0) -> Action | None:
        with self._changed:
            self._changed.wait_for(lambda: self._actions, seconds)
            return self._actions[0] if self._actions else None

    def take(self, seconds: float = 0) -> Action | None:
        with self._changed:
            return self._actions.popleft() if self.peek(seconds) else None


def typed_line(text: str) -> Action:
    text = tidy(text)[:_LONGEST_LINE]
    return Action(LINE if text else SKIP, text, source="typed")


def read_keyboard(inbox: Inbox, report_end: bool) -> None:
    """Starts a thread that puts each line of standard input into the inbox."""

    def read() -> None:
        rest = b""
        while chunk := _read_input():
            *lines, rest = (rest + chunk).split(b"\n")
            for line in lines:
                inbox.put(typed_line(_decoded(line)))
        if rest:
            inbox.put(typed_line(_decoded(rest)))
        inbox.keyboard_closed = True
        if report_end:
            inbox.put(Action(END_OF_INPUT, source="typed"))

    threading.Thread(target=read, name="keyboard", daemon=True).start()


def _read_input() -> bytes:
    try:
        if os.name == "nt" and sys.stdin.isatty():  # only Python's own reader decodes the console
            return sys.stdin.readline().encode()
        # Unbuffered, as a thread that waits inside sys.stdin can abort the interpreter's exit.
        return os.read(sys.stdin.fileno(), 4096)
    except (AttributeError, OSError, ValueError):
        return b""


def _decoded(line: bytes) -> str:
    try:
        return decode(line)
    except UnicodeDecodeError:
        return line.decode(errors="replace")

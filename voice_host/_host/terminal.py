"""The game in a terminal: a running log, with the timer on its last line."""

import math
from collections.abc import Callable, Iterable
from typing import TextIO

from rich.console import Console, RenderableType
from rich.text import Text

from voice_host._host import effects
from voice_host._host.view import Prompt, Timer, View

Painter = Callable[[View], Iterable[RenderableType]]  # yields only what is new in a view

_BAR_CELLS = 20
_ON_THE_LINE_ABOVE = "\x1b7\x1b[A\r\x1b[K{}\x1b8"  # keeps the cursor, and what is being typed


class Terminal:
    def __init__(self, file: TextIO, paint: Painter) -> None:
        self._console = Console(file=file, markup=False, highlight=False, emoji=False)
        self._paint = paint
        self._awaited: Prompt | None = None
        self._timer: Timer | None = None  # that stands on the last line

    def print(self, item: RenderableType) -> None:
        self._console.print(item, soft_wrap=isinstance(item, str | Text))
        self._timer = None

    def perform(self, effect: effects.Effect) -> None:
        match effect:
            case effects.Say(_, text):
                self._print_lines([text])
            case effects.Hush(unsaid):
                self._print_lines(unsaid)
            case effects.Notify(str(text)):
                self.print(Text(text, "bold yellow"))
            case effects.Print(item):
                self.print(item)
            case effects.Show(view):
                self._show(view)

    def _print_lines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.print(Text(f"» {line}", "bold"))

    def _show(self, view: View) -> None:
        for item in self._paint(view):
            self.print(item)
        awaited = None if view.speaking else view.prompt
        if awaited and awaited != self._awaited and awaited.options:
            labels = " / ".join(option.label.lower() for option in awaited.options)
            self.print(Text(f"  ({labels})", "dim"))
        self._awaited = awaited
        takes_escapes = self._console.is_terminal and not self._console.legacy_windows
        if view.timer and view.timer != self._timer and takes_escapes and not view.speaking:
            self._show_timer(view.timer)

    def _show_timer(self, timer: Timer) -> None:
        if not self._timer:
            self._console.print()
        self._timer = timer
        full = math.ceil(_BAR_CELLS * timer.left / timer.total) if timer.total else 0
        bar = f"  {'█' * full}{'░' * (_BAR_CELLS - full)} {math.ceil(timer.left)} s"
        self._console.file.write(_ON_THE_LINE_ABOVE.format(bar))
        self._console.file.flush()

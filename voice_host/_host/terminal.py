"""The view in a terminal: a running log, with the timer on its last line."""

import math
from collections.abc import Callable, Iterable
from typing import TextIO

from rich.console import Console, RenderableType
from rich.text import Text

from voice_host._host.stage import Stage, View

Painter = Callable[[View, View], Iterable[RenderableType]]  # the whole view, and what changed

_BAR_CELLS = 20
_ON_THE_LINE_ABOVE = "\x1b7\x1b[A\r\x1b[K{}\x1b8"  # keeps the cursor, and what is being typed


class Terminal:
    def __init__(self, stage: Stage, file: TextIO, paint: Painter) -> None:
        self._stage = stage
        self._console = Console(file=file, markup=False, highlight=False, emoji=False)
        self._paint = paint
        self._timer_shown = False
        stage.watch(self._show)

    def print(self, item: RenderableType) -> None:
        self._console.print(item, soft_wrap=isinstance(item, str | Text))
        self._timer_shown = False

    def _show(self, changed: View) -> None:
        for item in self._paint(self._stage.view, changed):
            self.print(item)
        if changed.get("notice"):
            self.print(Text(changed["notice"], "bold yellow"))
        if changed.get("subtitle"):
            self.print(Text(f"» {changed['subtitle']}", "bold"))
        if changed.get("listening") and (prompt := self._stage.view["prompt"]):
            labels = " / ".join(option["label"].lower() for option in prompt["options"])
            if labels:
                self.print(Text(f"  ({labels})", "dim"))
        if changed.get("timer") and self._console.is_terminal:
            self._show_timer(changed["timer"])

    def _show_timer(self, timer: View) -> None:
        if not self._timer_shown:
            self._console.print()
            self._timer_shown = True
        full = math.ceil(_BAR_CELLS * timer["left"] / timer["total"]) if timer["total"] else 0
        bar = f"  {'█' * full}{'░' * (_BAR_CELLS - full)} {math.ceil(timer['left'])} s"
        self._console.file.write(_ON_THE_LINE_ABOVE.format(bar))
        self._console.file.flush()

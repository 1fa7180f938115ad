"""The view as JSON for the pages, and their clicks as inputs."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

import msgspec

from voice_host._base.text import tidy
from voice_host._host.actions import Dialog, Form, Pages, from_page
from voice_host._host.effects import Effect, Notify, Show
from voice_host._host.inputs import Click, Input, Typed
from voice_host._host.view import View

Parts = Mapping[str, Any]  # JSON; a part is replaced whole and never changed in place


class Stage:
    def __init__(self, post: Callable[[Input], None], forms: Collection[type[Form]] = ()) -> None:
        self._post = post
        self._forms = forms
        self._watchers: list[Callable[[Parts], None]] = []
        self._shown = View()
        self.parts: Parts = {**msgspec.to_builtins(self._shown), "notice": None}

    def watch(self, watcher: Callable[[Parts], None]) -> None:
        """It gets the parts that changed, on the loop's thread."""
        self._watchers.append(watcher)

    def perform(self, effect: Effect) -> None:
        match effect:
            case Show(view):
                before, self._shown = msgspec.structs.asdict(self._shown), view
                now = msgspec.structs.asdict(view)
                self.show(**{n: msgspec.to_builtins(p) for n, p in now.items() if p != before[n]})
            case Notify(text):
                self.show(notice=text)

    def show(self, **parts: object) -> None:
        self.parts = {**self.parts, **parts}
        for watcher in self._watchers if parts else ():
            watcher(parts)

    def submit(self, message: object, refuse: Callable[[], None]) -> None:
        """Takes a click from any thread. `refuse` is called if it is malformed, or too late."""
        try:
            match message:
                case {"action": "line", "value": str(line)}:
                    self._post(Typed(tidy(line)))
                case {"version": int(version)}:
                    self._post(Click(from_page(message, self._forms), version, refuse))
                case {"action": "skip"}:
                    self._post(Click(from_page(message, ())))
                case _:
                    refuse()
        except ValueError:
            refuse()

    def set_dialog(self, is_open: bool) -> None:
        self._post(Click(Dialog(is_open)))

    def set_seats(self, seats: list[str]) -> None:
        self._post(Click(Pages(seats)))

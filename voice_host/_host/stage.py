"""What the table sees: one view, shared by the terminal and the web page."""

import threading
from collections.abc import Callable, Mapping
from typing import Any

from voice_host._base.document import from_data
from voice_host._base.errors import UserError
from voice_host._host.inbox import END_OF_INPUT, LINE, SKIP, Action, Inbox, typed_line

View = Mapping[str, Any]  # JSON; a part is replaced whole and never changed in place
Watcher = Callable[[View], None]  # gets the parts that changed, on the game's thread


class Stage:
    def __init__(self, inbox: Inbox) -> None:
        self._inbox = inbox
        self._lock = threading.Lock()
        self._watchers: list[Watcher] = []
        self._moved = 0  # the last version that changed more than the question
        self._replies: frozenset[str] = frozenset()  # all actions that a question has offered
        self.view: View = {
            "version": 0,
            "phase": "loading",
            "typed": False,
            "subtitle": "",
            "notice": None,
            "paused": None,
            "prompt": None,
            "timer": None,
            "listening": False,
            "level": 0.0,
        }

    @property
    def version(self) -> int:
        return int(self.view["version"])

    def watch(self, watcher: Watcher) -> None:
        self._watchers.append(watcher)

    def show(self, **parts: object) -> None:
        with self._lock:
            self._replies |= _offered(parts)
            changed = {k: v for k, v in parts.items() if k not in self.view or self.view[k] != v}
            self.view = {**self.view, **changed}
        for watcher in self._watchers if changed else ():
            watcher(changed)

    def renew(self, **parts: object) -> None:
        """Shows a state on which a click would mean something else, so older clicks lapse."""
        if any(self.view.get(name) != parts[name] for name in parts.keys() - {"prompt", "timer"}):
            self._moved = self.version + 1
        self.show(version=self.version + 1, **parts)

    def holds(self, action: Action) -> bool:
        """Whether a click that waited still means the same. Only a reply needs its question."""
        oldest = self.version if action.is_reply else self._moved
        return action.version is None or action.version >= oldest

    def submit(self, message: object) -> bool:
        """Takes a click from any thread. False if it is malformed or its view is stale."""
        if not isinstance(message, dict):
            return False
        name, value = message.get("action"), message.get("value", "")
        if not isinstance(name, str) or name == END_OF_INPUT or not isinstance(value, str | int):
            return False
        if name == LINE:
            self._inbox.put(typed_line(str(value)))
            return True
        view = self.view
        version, is_reply = view["version"], name in _offered(view)
        oldest = version if name in self._replies else min(self._moved, version)
        if name != SKIP and message.get("version") not in range(oldest, version + 1):
            return False
        try:
            data = from_data(message)
            self._inbox.put(Action(name, str(value), data, version, is_reply=is_reply))
        except UserError:
            return False
        return True


def _offered(view: View) -> set[str]:
    prompt = view.get("prompt")
    return {option["action"] for option in prompt["options"]} if prompt else set()

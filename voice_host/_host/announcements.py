"""The lines that the host has yet to say."""

from collections import deque

from voice_host._host.effects import Effect, Hush, Prepare, Say


class Announcements:
    def __init__(self) -> None:
        self.subtitle = ""  # stays until the next line
        self._waiting: deque[str] = deque()
        self.number = 0  # of the latest line
        self.heard_through = 0  # the line whose end the recogniser has reached
        self._saying = False

    @property
    def quiet(self) -> bool:
        return not (self._saying or self._waiting)

    def is_waiting(self, text: str) -> bool:
        return text in self._waiting

    def add(self, text: str) -> list[Effect]:
        if not text:
            return []
        self._waiting.append(text)
        return [Prepare(text)]

    def finished(self, number: int) -> None:
        self._saying &= number != self.number

    def cut(self) -> list[Effect]:
        effects: list[Effect] = [] if self.quiet else [Hush(tuple(self._waiting))]
        self._waiting.clear()
        self._saying = False
        return effects

    def next_line(self) -> list[Effect]:
        if self._saying or not self._waiting:
            return []
        self.number += 1
        self._saying, self.subtitle = True, self._waiting.popleft()
        return [Say(self.number, self.subtitle)]

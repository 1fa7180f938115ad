"""Serves the page of own words during the set-up: gathers files, and works off the loop."""

from collections.abc import Callable
from typing import TypeVar

from voice_host._base.textfile import MAX_BYTES
from voice_host._host.actions import Action
from voice_host._host.host import Host
from voice_host._zahour.ui.lists import Export, ListPiece, ListRequest, Look, Read, Reply, Save

_MOST_PAGES = 4

_Value = TypeVar("_Value")


def _keep(by_page: dict[str, _Value], page: str, value: _Value) -> dict[str, _Value]:
    others = [(name, kept) for name, kept in by_page.items() if name != page]
    return dict([*others, (page, value)][-_MOST_PAGES:])


class ListDesk:
    def __init__(self, host: Host, replied: Callable[[bool], None]) -> None:
        """`replied` is told whether lexicons or boards may have changed."""
        self._host = host
        self._replied = replied
        self._files: dict[str, bytearray] = {}
        self.replies: dict[str, Reply] = {}  # each page's last

    def act(self, action: Action) -> bool:
        if isinstance(action, ListPiece):
            if action.start == 0:
                self._files = _keep(self._files, action.page, bytearray())
            file = self._files.get(action.page)
            if file is not None and len(file) == action.start <= MAX_BYTES - len(action.data):
                file += action.data
        elif isinstance(action, ListRequest):
            self._answer(action)
        return isinstance(action, ListPiece | ListRequest)

    def _answer(self, asked: ListRequest) -> None:
        request, data = asked.request, bytes(self._files.pop(asked.page, b""))
        changes = isinstance(request, Save) or not isinstance(request, Look | Read | Export)

        def job() -> Reply:
            from voice_host._zahour.play.own_words import answer  # a game starts without it

            return answer(request, data)

        def done(reply: Reply) -> None:
            self.replies = _keep(self.replies, asked.page, reply.but(number=asked.number))
            self._replied(changes)

        self._host.work(job, done)

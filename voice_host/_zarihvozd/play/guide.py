"""Leads each person through her first turn, step by step."""

from voice_host._host.host import Host
from voice_host._zarihvozd.rules.draft import Draft
from voice_host._zarihvozd.ui.prompts import is_first_of_its_kind, tip
from voice_host._zarihvozd.ui.view import Tip


class Guide:
    def __init__(self, host: Host, wanted: bool) -> None:
        self._host = host
        self.wanted = wanted
        self._said: dict[str, str] = {}  # by step

    def tip(self, draft: Draft) -> Tip | None:
        guided = self.wanted and is_first_of_its_kind(draft.state)
        return tip(draft, self._host.lines) if guided else None

    def say(self, tip: Tip) -> None:
        """The whole table hears a step, so once a game is enough."""
        if not (tip.step in self._said or self._host.lines.brief):
            self._said[tip.step] = tip.text
            self._host.announce(tip.text)

    def has_said(self, text: str) -> bool:
        return text in self._said.values()

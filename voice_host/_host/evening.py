"""What surrounds any game: the offer to resume, the set-up, the lobby and rematches."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from voice_host._base.errors import UserError
from voice_host._host.actions import Command
from voice_host._host.effects import Open
from voice_host._host.host import Host
from voice_host._host.match import Match
from voice_host._host.phrasing import scores_text
from voice_host._host.question import confirmation
from voice_host._host.roster import Roster
from voice_host._host.scene import Scene
from voice_host._host.setup import Plan, Setup
from voice_host._host.view import View
from voice_host._store.database import Database
from voice_host._store.games import Games, StoredGame


@dataclass(frozen=True)
class Venue:
    """What an evening is given."""

    host: Host
    database: Database  # for reading; writing is an effect
    roster: Roster


def unfinished_game(database: Database, kind: str) -> StoredGame:
    if stored := Games(database).last_unfinished(kind):
        return stored
    raise UserError("Žádná rozehraná hra tu není. Novou začnete stejným příkazem bez --resume.")


class Evening(Scene, ABC, Generic[Plan]):
    """The bottom scene. A game says how it is set up, begun and resumed; the order is here."""

    listens = False
    kind: str  # the game's name in the store

    def __init__(self, venue: Venue, given: Plan | None, resumes: bool) -> None:
        """`given` is the command line's plan, and `resumes` is --resume."""
        super().__init__(venue.host)
        self.database = venue.database
        self.roster = venue.roster
        self._next: Callable[[], object] | None = lambda: self._open(given, resumes)

    @abstractmethod
    def setup(self) -> Setup[Plan]: ...

    def prepare(self, plan: Plan, on_page: bool, then: Callable[[bool], object]) -> None:
        """A game with a lobby opens it here. False goes back to the set-up."""
        then(True)

    @abstractmethod
    def begin(self, plan: Plan, is_rematch: bool) -> None:
        """Stores a new game, and hands its match to `play`."""

    @abstractmethod
    def resume(self, stored: StoredGame) -> None:
        """Hands the stored game's match to `play`."""

    def play(self, match: Match, rematch: Callable[[], Plan]) -> None:
        def wished(wish: Command) -> None:
            if wish is Command.REMATCH:
                self.begin(rematch(), is_rematch=True)
            elif wish is Command.NEW:
                self._set_up()
            else:
                self.host.say("goodbye")
                self.host.leave()

        match.then = wished
        self.host.open(match, self)

    def last_game(self) -> StoredGame | None:
        return Games(self.database).last(self.kind)

    def advance(self) -> None:
        if step := self._next:
            self._next = None
            step()

    def _open(self, given: Plan | None, resumes: bool) -> None:
        if resumes:
            self.resume(unfinished_game(self.database, self.kind))
        elif given is not None:
            self.begin(given, is_rematch=False)
        elif (last := self.last_game()) and not last.finished:
            self._offer(last)
        else:
            self._set_up()

    def _offer(self, last: StoredGame) -> None:
        text = self.host.lines("offer_resume", scores=scores_text(last.standing()["scores"]))

        def replied(wanted: bool | None) -> None:
            if wanted:
                self.resume(last)
            else:
                self._set_up()

        self.host.open(confirmation(self.host, text, replied, math.inf), self)

    def _set_up(self) -> None:
        def planned(plan: Plan, on_page: bool) -> None:
            self.prepare(
                plan, on_page, lambda go: self.begin(plan, False) if go else self._set_up()
            )

        self.host.do(Open(None))
        self.host.open(self.setup(), self).then = planned

    def draw(self, view: View) -> View:
        return view.but(voices=self.roster.view())

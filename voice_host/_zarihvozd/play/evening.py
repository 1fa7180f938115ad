"""An evening of Zářihvozd: how its games are set up, begun and resumed."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from voice_host._host.effects import Open
from voice_host._host.evening import Evening, Venue
from voice_host._host.events import GameResumed
from voice_host._host.phrasing import scores_text
from voice_host._store.games import StoredGame
from voice_host._zarihvozd.files.box import Box
from voice_host._zarihvozd.files.deal import deal, read_deal
from voice_host._zarihvozd.files.events import GameStarted
from voice_host._zarihvozd.play.game import Game
from voice_host._zarihvozd.play.match import ZarihvozdMatch
from voice_host._zarihvozd.play.narration import Narrator
from voice_host._zarihvozd.play.setup import Table, ZarihvozdSetup


class ZarihvozdEvening(Evening[Table]):
    kind = "zarihvozd"

    def __init__(
        self,
        venue: Venue,
        box: Box,
        random: Random,
        wishes: Sequence[str],
        given: Table | None,
        resumes: bool,
    ) -> None:
        """`wishes` are the command line's."""
        super().__init__(venue, given, resumes)
        self._box = box
        self._random = random
        self._wishes = tuple(wishes)

    def setup(self) -> ZarihvozdSetup:
        return ZarihvozdSetup(self.host, self._box, self._wishes, self.last_game())

    def begin(self, plan: Table, is_rematch: bool) -> None:
        dealt = deal(self._box, plan.players, plan.wishes, self._random)
        game = Game(read_deal(dealt))
        self.host.do(Open({"deal": dealt}, [GameStarted.of(game.state)]))
        self.host.say("rematch" if is_rematch else "welcome")
        Narrator(self.host).round_begins(game.state)
        self._play(plan, game)

    def resume(self, stored: StoredGame) -> None:
        game = Game.from_store(stored)
        self.host.do(Open(stored, [GameResumed(game.state.totals())]))
        self.host.say("resumed", scores=scores_text(game.state.totals()))
        self._play(Table(game.state.setup.players, self._wishes), game)

    def _play(self, table: Table, game: Game) -> None:
        first, *others = table.players  # in a rematch, the next player gets the paw
        self.play(ZarihvozdMatch(self.host, game), lambda: replace(table, players=(*others, first)))

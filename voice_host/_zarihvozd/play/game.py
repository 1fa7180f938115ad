"""A game in progress: its states, and the store's copy of its moves."""

from collections.abc import Sequence
from typing import Self

from voice_host._base.document import from_data
from voice_host._base.errors import UserError
from voice_host._host.session import Session
from voice_host._store.database import damaged
from voice_host._store.games import Event, StoredGame
from voice_host._zarihvozd.files.deal import Deal, read_deal
from voice_host._zarihvozd.rules.moves import Move, from_json, to_json
from voice_host._zarihvozd.rules.referee import play, start
from voice_host._zarihvozd.rules.state import Phase, Setup, State


class Game:
    def __init__(self, session: Session, setup: Setup) -> None:
        self._session = session
        self.states = [start(setup)]  # before each move, and now
        self.stopped = False  # by the table, before its end

    @classmethod
    def begin(cls, session: Session, dealt: Deal) -> Self:
        game = cls(session, read_deal(dealt))
        setup = game.state.setup
        started = {
            "type": "game_started",
            "players": [player.name for player in setup.players],
            "wishes": [wish.name for wish in setup.wishes],
            "scores": game.state.totals(),
        }
        session.begin({"deal": dealt}, started)
        return game

    @classmethod
    def resume(cls, session: Session, stored: StoredGame) -> Self:
        game, events = cls(session, stored_setup(stored)), stored.events()
        try:
            for event in events:
                game._catch_up(event)
        except UserError as error:
            raise damaged(str(error)) from None
        session.resume(stored, game.state.totals())
        return game

    def _catch_up(self, event: Event) -> None:
        match event.get("type"):
            case "move_made":
                self.states.append(play(self.state, from_json(event.get("move"))))
            case "moves_undone":
                kept = from_data(event).required("kept").integer(0, len(self.states) - 1)
                del self.states[kept + 1 :]

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def is_over(self) -> bool:
        return self.stopped or self.state.phase is Phase.OVER

    def play(self, move: Move) -> None:
        """The move and all that follows from it are on disk before anyone sees them."""
        before, after = self.state, play(self.state, move)
        made = {"round": before.round, "player": before.player.name, "move": to_json(move)}
        events: list[Event] = [{"type": "move_made", **made, "scores": after.totals()}]
        if len(after.results) > len(before.results):
            events.append(_round_scored(after))
        if after.phase is Phase.OVER:
            events.append(_game_over(after))
        self._session.emit(*events)
        self.states.append(after)

    def undo(self) -> bool:
        """Takes back the stop, or else the last move of a person and the computers' since."""
        kept = len(self.states) - 1 if self.stopped else _last_by_person(self.states[:-1])
        if kept is None:
            return False
        scores = self.states[kept].totals()
        self._session.emit({"type": "moves_undone", "kept": kept, "scores": scores})
        self.states, self.stopped = self.states[: kept + 1], False
        return True

    def stop(self) -> None:
        """The rounds that have been scored decide."""
        self._session.emit({"type": "game_stopped"}, _game_over(self.state))
        self.stopped = True


def stored_setup(stored: StoredGame) -> Setup:
    return read_deal(stored.setup().get("deal"))


def _last_by_person(states: Sequence[State]) -> int | None:
    return max((n for n, state in enumerate(states) if not state.player.computer), default=None)


def _round_scored(state: State) -> Event:
    scores = dict(zip(state.totals(), state.results[-1], strict=True))
    return {
        "type": "round_scored",
        "round": state.round,
        "forests": {name: score.forest.rows(state.size) for name, score in scores.items()},
        "points": {name: score.points for name, score in scores.items()},
    }


def _game_over(state: State) -> Event:
    return {"type": "game_over", "scores": state.totals(), "winners": state.leaders()}

"""A game in progress: its states, and the events that store each change."""

from collections.abc import Sequence
from typing import Self

from voice_host._base.document import from_data
from voice_host._base.errors import UserError
from voice_host._host.events import Event
from voice_host._store.database import damaged
from voice_host._store.games import StoredGame
from voice_host._zarihvozd.files import events
from voice_host._zarihvozd.files.deal import read_deal
from voice_host._zarihvozd.rules.moves import Move, Refill, from_json, to_json
from voice_host._zarihvozd.rules.referee import play, start
from voice_host._zarihvozd.rules.state import Phase, Setup, State


class Game:
    def __init__(self, setup: Setup) -> None:
        self.states = [start(setup)]  # before each move, and now
        self.moves: list[Move] = []
        self.stopped = False  # by the table, before its end

    @classmethod
    def from_store(cls, stored: StoredGame) -> Self:
        game, stored_events = cls(stored_setup(stored)), stored.events()
        try:
            for event in stored_events:
                if event.get("type") == "move_made":
                    game.play(from_json(event.get("move")))
                elif event.get("type") == "moves_undone":
                    kept = from_data(event).required("kept").integer(0, len(game.states) - 1)
                    del game.states[kept + 1 :], game.moves[kept:]
        except UserError as error:
            raise damaged(str(error)) from None
        game.stopped = stored.finished and not game.is_over
        return game

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def is_over(self) -> bool:
        return self.stopped or self.state.phase is Phase.OVER

    def play(self, move: Move) -> list[Event]:
        before, after = self.state, play(self.state, move)
        self.states.append(after)
        self.moves.append(move)
        made: list[Event] = [
            events.MoveMade(before.round, before.player.name, to_json(move), after.totals())
        ]
        if len(after.results) > len(before.results):
            made.append(events.RoundScored.of(after))
        if after.phase is Phase.OVER:
            made.append(events.GameOver.of(after))
        return made

    def recent_moves(self) -> dict[int, tuple[State, Move]]:
        """By seat, the latest of the moves that no person has answered, each with its state."""
        recent: dict[int, tuple[State, Move]] = {}
        for state, move in zip(self.states[-2::-1], self.moves[::-1], strict=True):
            if not isinstance(move, Refill):
                recent.setdefault(state.seat, (state, move))
                if not state.player.computer:
                    break
        return recent

    def undo(self) -> list[Event]:
        """Takes back the stop, or else the last move of a person and the computers' since."""
        kept = len(self.states) - 1 if self.stopped else _last_by_person(self.states[:-1])
        if kept is None:
            return []
        self.states, self.stopped = self.states[: kept + 1], False
        del self.moves[kept:]
        return [events.MovesUndone(kept, self.state.totals())]

    def stop(self) -> list[Event]:
        """The rounds that have been scored decide."""
        self.stopped = True
        return [events.GameStopped(), events.GameOver.of(self.state)]


def stored_setup(stored: StoredGame) -> Setup:
    return read_deal(stored.setup().get("deal"))


def _last_by_person(states: Sequence[State]) -> int | None:
    return max((n for n, state in enumerate(states) if not state.player.computer), default=None)

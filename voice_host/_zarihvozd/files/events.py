"""Zářihvozd's events: what is stored of a game, and what programs that follow it get."""

from collections.abc import Mapping
from typing import Self

from voice_host._host.events import Event, Scores
from voice_host._zarihvozd.rules.state import State


class GameStarted(Event, frozen=True):
    players: list[str]
    wishes: list[str]
    scores: Scores

    @classmethod
    def of(cls, state: State) -> Self:
        players, wishes = state.setup.players, state.setup.wishes
        return cls([p.name for p in players], [wish.name for wish in wishes], state.totals())


class MoveMade(Event, frozen=True):
    round: int
    player: str
    move: Mapping[str, object]
    scores: Scores


class RoundScored(Event, frozen=True):
    round: int
    forests: dict[str, list[str]]
    points: Scores

    @classmethod
    def of(cls, state: State) -> Self:
        scores = dict(zip(state.totals(), state.results[-1], strict=True))
        forests = {name: score.forest.rows(state.size) for name, score in scores.items()}
        return cls(state.round, forests, {name: score.points for name, score in scores.items()})


class MovesUndone(Event, frozen=True):
    kept: int
    scores: Scores


class GameStopped(Event, frozen=True):
    pass


class GameOver(Event, frozen=True):
    scores: Scores
    winners: list[str]

    @classmethod
    def of(cls, state: State) -> Self:
        return cls(state.totals(), state.leaders())

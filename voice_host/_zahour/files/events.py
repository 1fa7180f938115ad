"""Žahour's events: what is stored of a game, and what programs that follow it get."""

from typing import Self

import msgspec

from voice_host._host.events import Event, Scores
from voice_host._zahour.rules import state as changes
from voice_host._zahour.rules.board import Board
from voice_host._zahour.rules.progress import Award
from voice_host._zahour.rules.state import Change, Effort, State


class GameStarted(Event, frozen=True):
    variant: str
    players: list[str]
    first: str
    board: list[list[str]]
    scores: Scores

    @classmethod
    def of(cls, state: State) -> Self:
        settings, names = state.settings, [player.name for player in state.players]
        return cls(settings.variant, names, state.first, settings.board.rows(), state.scores)


class LetterRolled(Event, frozen=True):
    letter: str
    player: str
    rolls: int  # so far, which tells a resumed game how many scripted letters are spent


class RoundStarted(LetterRolled, frozen=True):
    pass


class FieldAwarded(Event, frozen=True):
    player: str
    category: str
    words: list[str]
    cell: int
    stars: int

    @classmethod
    def of(cls, award: Award, board: Board) -> Self:
        field = board.fields[award.cell]
        return cls(award.player, field.category, award.words, award.cell, field.stars)


class Hint(Event, frozen=True):
    category: str
    words: list[str]


class Clue(Event, frozen=True):
    category: str
    text: str


class Remark(Event, frozen=True):
    text: str
    line: str  # names the wording, which a resumed game must not use again


class StoredAward(msgspec.Struct, frozen=True):
    player: str
    category: str
    words: list[str]
    cell: int
    stars: int
    entries: list[str]
    said: list[str]
    learned: list[str]

    @classmethod
    def of(cls, award: Award, board: Board) -> Self:
        return cls(
            **msgspec.structs.asdict(FieldAwarded.of(award, board)),
            entries=[str(entry) for entry in award.entries],
            said=list(award.said),
            learned=list(award.learned),
        )


class Changed(Event, frozen=True, kw_only=True):
    """The state is what these add up to. A recording leaves their two keys out."""

    scores: Scores | None = None
    unplayed: str | None = None  # the letter that play goes on with


class RoundEnded(Changed, frozen=True):
    letter: str
    player: str
    reason: str
    awards: list[StoredAward]
    efforts: tuple[Effort, ...] = ()


class RoundUndone(Changed, frozen=True):
    pass


class PlayerJoined(Changed, frozen=True):
    player: dict[str, object]  # as in a game file


class PlayerLeft(Changed, frozen=True):
    player: str


class GameStopped(Changed, frozen=True):
    pass


class GameOver(Event, frozen=True):
    end: str | None
    scores: Scores
    winners: list[str]

    @classmethod
    def of(cls, state: State) -> Self:
        return cls(state.end, state.scores, state.winners)


def change_event(change: Change, board: Board) -> Changed:
    match change:
        case changes.RoundEnded(face, player, outcome, efforts):
            awards = [StoredAward.of(award, board) for award in outcome.awards]
            return RoundEnded(str(face), player, outcome.reason, awards, efforts)
        case changes.RoundUndone():
            return RoundUndone()
        case changes.PlayerJoined(player):
            return PlayerJoined(player.to_data())
        case changes.PlayerLeft(name):
            return PlayerLeft(name)
        case changes.GameStopped():
            return GameStopped()


def change_events(change: Change, after: State, unplayed: str | None) -> list[Event]:
    board = after.settings.board
    awards = change.outcome.awards if isinstance(change, changes.RoundEnded) else ()
    event = change_event(change, board)
    return [
        *(FieldAwarded.of(award, board) for award in awards),
        msgspec.structs.replace(event, scores=after.scores, unplayed=unplayed),
    ]

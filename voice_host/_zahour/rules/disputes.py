"""The table's last word: the changes that put a decided round right."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host._zahour.rules.die import Face
from voice_host._zahour.rules.progress import Award, Outcome, Reason
from voice_host._zahour.rules.state import Change, RoundEnded, RoundUndone, State


def latest_awarded(state: State) -> int | None:
    """The index of the latest round that somebody won."""
    won = [index for index, round_ in enumerate(state.rounds) if round_.outcome.awards]
    return won[-1] if won else None


def amended(state: State, index: int, awards: Sequence[Award]) -> list[Change]:
    """Gives one round other awards, and keeps the rounds after it."""
    outcome = Outcome(Reason.AWARDED if awards else Reason.OVERRULED, tuple(awards))
    return [
        *(RoundUndone() for _ in state.rounds[index:]),
        replace(state.rounds[index], outcome=outcome),
        *state.rounds[index + 1 :],
    ]


def by_hand(state: State, face: Face, award: Award, takes_turn: bool) -> RoundEnded:
    """An award as a round of its own. Unless it takes the turn, the same player is next."""
    names = [player.name for player in state.settings.players]
    player = names[names.index(state.on_turn.name) - (not takes_turn)]
    return RoundEnded(face, player, Outcome(Reason.AWARDED, (award,)))

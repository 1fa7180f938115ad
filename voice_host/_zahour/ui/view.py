"""Žahour's parts of the view."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from voice_host._words.category import Category
from voice_host._zahour.rules.attempt import Verdict
from voice_host._zahour.rules.board import Cell
from voice_host._zahour.rules.scoring import CARDS, connection
from voice_host._zahour.rules.state import State
from voice_host._zahour.rules.validator import Token


def table_view(state: State, categories: Sequence[Category] = ()) -> dict[str, Any]:
    settings, placed = state.settings, Counter(state.owners.values())
    words = {award.cell: award.words for award in state.awards}
    path = _winning_path(state)
    fields = [
        {
            "category": field.category,
            "stars": field.stars,
            "owner": state.owners.get(cell),
            "words": words.get(cell, []),
            "judged": bool(categories) and not categories[cell].entries,
            "path": cell in path,
        }
        for cell, field in enumerate(settings.board.fields)
    ]
    players = [
        player.to_data()
        | {
            "score": state.scores.get(player.name, 0),
            "cards": CARDS - placed[player.name],
            "away": player.name in state.away,
        }
        for player in settings.players
    ]
    return {
        "variant": settings.variant.value,
        "die": settings.die,
        "size": settings.board.size,
        "round": len(state.rounds) + (not state.end),
        "on_turn": state.on_turn.name,
        "end": state.end,
        "winners": state.winners,
        "used": list(dict.fromkeys(entry.name for entry in state.used)),
        "fields": fields,
        "players": players,
        "latest": [award.cell for round_ in state.rounds[-1:] for award in round_.outcome.awards],
    }


def _winning_path(state: State) -> set[Cell]:
    """What joined two sides, or else the winners' best groups."""
    if not state.end:
        return set()
    board, owners = state.settings.board, state.owners
    joined = {cell for player in state.players for cell in connection(board, player.name, owners)}
    return joined or {cell for name in state.winners for cell in board.best_group(name, owners)}


def heard_view(token: Token, verdict: Verdict) -> dict[str, Any]:
    return {
        "number": token.number,
        "text": token.text,
        "speaker": token.speaker,
        "verdict": verdict.value,
        "doubtful": token.doubtful,
    }

"""Changes of a game's state as events, and back."""

from typing import Any

from voice_host._base.document import Node
from voice_host._words.entry import parse_entry
from voice_host._zahour.files.gamefile import parse_face, parse_player, player_named
from voice_host._zahour.rules.board import Board
from voice_host._zahour.rules.progress import Award, Outcome, Reason
from voice_host._zahour.rules.settings import Player
from voice_host._zahour.rules.state import (
    Change,
    GameStopped,
    PlayerJoined,
    PlayerLeft,
    RoundEnded,
    RoundUndone,
    State,
)

CHANGE_TYPES = ("round_ended", "round_undone", "player_joined", "player_left", "game_stopped")


def award_data(award: Award, board: Board) -> dict[str, Any]:
    field = board.fields[award.cell]
    return {
        "player": award.player,
        "category": field.category,
        "words": award.words,
        "cell": award.cell,
        "stars": field.stars,
    }


def change_data(change: Change, board: Board) -> dict[str, Any]:
    match change:
        case RoundEnded(face, player, outcome):
            awards = [
                award_data(award, board)
                | {
                    "entries": [str(entry) for entry in award.entries],
                    "said": list(award.said),
                    "learned": list(award.learned),
                }
                for award in outcome.awards
            ]
            details = {"letter": str(face), "player": player, "reason": outcome.reason.value}
            return {"type": "round_ended", **details, "awards": awards}
        case RoundUndone():
            return {"type": "round_undone"}
        case PlayerJoined(player):
            return {"type": "player_joined", "player": player.to_data()}
        case PlayerLeft(name):
            return {"type": "player_left", "player": name}
        case GameStopped():
            return {"type": "game_stopped"}


def change_events(change: Change, after: State) -> list[dict[str, Any]]:
    board = after.settings.board
    awards = change.outcome.awards if isinstance(change, RoundEnded) else ()
    return [
        *({"type": "field_awarded", **award_data(award, board)} for award in awards),
        change_data(change, board) | {"scores": after.scores},
    ]


def game_started(state: State) -> dict[str, Any]:
    return {
        "type": "game_started",
        "variant": state.settings.variant,
        "players": [player.name for player in state.players],
        "first": state.first,
        "board": state.settings.board.rows(),
        "scores": state.scores,
    }


def game_over(state: State) -> dict[str, Any]:
    return {"type": "game_over", "end": state.end, "scores": state.scores, "winners": state.winners}


def parse_change(node: Node, state: State) -> Change:
    """Refuses a change that the state does not allow."""
    match node.required("type").one_of(CHANGE_TYPES):
        case "round_ended":
            awards = tuple(_parse_award(award, state) for award in node.required("awards").items())
            reason = Reason(node.required("reason").one_of(list(Reason)))
            player = player_named(node.required("player"), state.settings.players)
            return RoundEnded(parse_face(node.required("letter")), player, Outcome(reason, awards))
        case "round_undone":
            return RoundUndone()
        case "player_joined":
            return joining(node.required("player"), state)
        case "player_left":
            return leaving(node.required("player"), state)
    return GameStopped()


def joining(node: Node, state: State) -> PlayerJoined:
    """One who has left comes back to her seat, her colour and her fields."""
    name = node if isinstance(node.value, str) else node.required("name")
    seats = state.settings.players
    back = [
        p for p in seats if p.name in state.away and p.name.casefold() == name.text().casefold()
    ]
    if back:
        return PlayerJoined(back[0])
    return PlayerJoined(parse_player(node, Player("", seats[0].words, seats[0].seconds), seats))


def leaving(node: Node, state: State) -> PlayerLeft:
    name = player_named(node, state.players)
    if len(state.players) == 1:
        raise node.error("poslední hráč odejít nemůže. Hru lze ukončit.")
    return PlayerLeft(name)


def _parse_award(node: Node, state: State) -> Award:
    cell = node.required("cell").integer(0, len(state.settings.board.fields) - 1)
    if cell in state.owners:
        raise node.error("pole už má majitele.")
    return Award(
        player_named(node.required("player"), state.settings.players),
        cell,
        tuple(map(parse_entry, node.required("entries").items())),
        tuple(node.required("said").texts()),
        tuple(node.required("learned").texts()),
    )

"""Reads the changes of a game's state: from its stored events, a recording or a form."""

from voice_host._base.document import Node
from voice_host._words.entry import parse_entry
from voice_host._zahour.files.gamefile import parse_face, parse_player, player_named
from voice_host._zahour.rules.progress import Award, Outcome, Reason
from voice_host._zahour.rules.settings import Player
from voice_host._zahour.rules.state import (
    Change,
    Effort,
    GameStopped,
    PlayerJoined,
    PlayerLeft,
    RoundEnded,
    RoundUndone,
    State,
)

CHANGE_TYPES = ("round_ended", "round_undone", "player_joined", "player_left", "game_stopped")


def parse_change(node: Node, state: State) -> Change:
    """Refuses a change that the state does not allow."""
    match node.required("type").one_of(CHANGE_TYPES):
        case "round_ended":
            awards = tuple(_parse_award(award, state) for award in node.required("awards").items())
            reason = Reason(node.required("reason").one_of(list(Reason)))
            player = player_named(node.required("player"), state.settings.players)
            listed = node.required("efforts").items() if "efforts" in node.mapping() else []
            efforts = tuple(_parse_effort(effort, state) for effort in listed)
            face = parse_face(node.required("letter"))
            return RoundEnded(face, player, Outcome(reason, awards), efforts)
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


def _parse_effort(node: Node, state: State) -> Effort:
    given = {key: value for key, value in node.mapping().items() if value.value not in ("", "null")}
    players = state.settings.players
    return Effort(
        player_named(node.required("player"), players),
        tuple(node.required("words").texts()),
        given["seconds"].number(0, 1e6) if "seconds" in given else None,
        player_named(given["took_from"], players) if "took_from" in given else None,
    )

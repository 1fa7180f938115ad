"""Asks who plays, in the terminal and on the page at once."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass

from rich.text import Text

from voice_host._base.document import Node
from voice_host._base.errors import UserError
from voice_host._base.text import tidy
from voice_host._host.evening import setup_reply, typed_names
from voice_host._host.session import Session
from voice_host._zarihvozd.files.box import Box, plain
from voice_host._zarihvozd.files.deal import LONGEST_NAME, check_players
from voice_host._zarihvozd.play.game import stored_setup
from voice_host._zarihvozd.play.speech import words
from voice_host._zarihvozd.rules.state import Player
from voice_host._zarihvozd.ui.view import card_view

_COMPUTER = "počítač"
_QUESTION = f"Kdo hraje? Dvě až čtyři jména, oddělená čárkou (Anna, Šimon, {_COMPUTER})."


@dataclass(frozen=True)
class Table:
    players: tuple[Player, ...]
    wishes: tuple[str, ...]  # the other decks' cards are drawn


def seated(names: Sequence[str | None]) -> tuple[Player, ...]:
    """None is a computer, which gets a cat's name that no person has."""
    taken = {plain(name) for name in names if name}
    cats = (name for name in words("computers") if plain(name) not in taken)
    players = tuple(
        Player(next(cats, _COMPUTER), computer=True) if name is None else Player(tidy(name))
        for name in names
    )
    check_players(players)
    return players


def split_names(answer: str) -> list[str | None]:
    return [None if plain(name) == plain(_COMPUTER) else name for name in typed_names(answer)]


def ask_table(session: Session, box: Box, wishes: Sequence[str]) -> Table:
    """`wishes` are the command line's."""
    last = _last_players(session)
    setup = {
        "players": [asdict(player) for player in last],
        "decks": [[card_view(card.wish) for card in cards] for cards in box.decks.values()],
        "wishes": [card.wish.name for card in box.chosen(wishes).values()],
        "longest_name": LONGEST_NAME,
    }
    session.host.stage.renew(phase="setup", setup=setup, table=None, turn=None)
    offer = ", ".join(_COMPUTER if player.computer else player.name for player in last)
    if session.has_screen:
        session.terminal.print("Hru nastavte na stránce, nebo tady.")
    while True:
        session.terminal.print(Text(_QUESTION + f" [Enter: {offer}]" * bool(offer), "bold"))
        if not (reply := setup_reply(session)):
            raise UserError("Nevím, kdo hraje. Použijte volby --players a --bots.")
        session.host.stage.show(notice=None)
        try:
            if reply.name == "begin":
                return _from_page(reply.data, box)
            players = seated(split_names(reply.value)) if reply.value or not last else last
            return Table(players, tuple(wishes))
        except UserError as error:
            session.host.notify(str(error))


def _last_players(session: Session) -> tuple[Player, ...]:
    """A game that cannot be read must not stand in the way of a new one."""
    stored = session.last()
    with suppress(UserError):
        return stored_setup(stored).players if stored else ()
    return ()


def _from_page(form: Node, box: Box) -> Table:
    names: list[str | None] = []
    for player in form.required("players").items():
        if player.required("computer").flag():
            names.append(None)
        elif tidy(str((name := player.required("name")).value)):
            names.append(name.text())
        else:
            raise UserError("Každý hráč potřebuje jméno. Doplňte ho, nebo hráče odeberte.")
    wishes = form.required("wishes").texts()
    box.chosen(wishes)
    return Table(seated(names), tuple(wishes))

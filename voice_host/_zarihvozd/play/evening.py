"""An evening of Zářihvozd: set-up, games and rematches."""

import argparse
from dataclasses import replace
from pathlib import Path
from random import Random

from voice_host._base.errors import UserError
from voice_host._host.evening import game_to_resume, scores_text
from voice_host._host.session import GameKind, Session, open_session, unfinished_game
from voice_host._store.database import Database
from voice_host._zarihvozd.files.box import Box, load_box
from voice_host._zarihvozd.files.deal import deal
from voice_host._zarihvozd.play.director import Director
from voice_host._zarihvozd.play.game import Game, stored_setup
from voice_host._zarihvozd.play.narration import Narrator
from voice_host._zarihvozd.play.setup import Table, ask_table, seated, split_names
from voice_host._zarihvozd.play.speech import check_shape_names
from voice_host._zarihvozd.ui.terminal import Painter


def play(options: argparse.Namespace) -> None:
    pages = Path(__file__).parents[1] / "ui" / "web"
    kind = GameKind("zarihvozd", "Zářihvozd", "zarihvozd/lines.yaml", pages, Painter())
    box = load_box(options.box)
    check_shape_names(box.shapes)
    box.chosen(options.wish)
    table = _given_table(options)
    players = table.players if table else ()
    if options.resume:
        with Database.open() as database:
            players = stored_setup(unfinished_game(database, kind)).players
    needs_people = not players or not all(player.computer for player in players)
    with open_session(options, kind, needs_people) as session:
        _run(session, options, box, table)


def _given_table(options: argparse.Namespace) -> Table | None:
    if not (options.players or options.bots):
        return None
    if options.resume:
        raise UserError(
            "Rozehraná hra už své hráče má. Vynechte --players a --bots, nebo --resume."
        )
    names = split_names(",".join(options.players) + ",") + [None] * (options.bots or 0)
    if len(names) == 1:
        raise UserError("Zářihvozd potřebuje aspoň dva hráče. Přidejte je v --players nebo --bots.")
    return Table(seated(names), tuple(options.wish))


def _run(session: Session, options: argparse.Namespace, box: Box, table: Table | None) -> None:
    host, random = session.host, Random(options.seed)

    def begin(table: Table, greeting: str) -> tuple[Game, Director]:
        game = Game.begin(session, deal(box, table.players, table.wishes, random))
        director = Director(host, game)
        director.show()
        host.say(greeting)
        Narrator(host).round_begins(game.state)
        return game, director

    if stored := game_to_resume(session, options.resume, offer=not table):
        game = Game.resume(session, stored)
        table = Table(game.state.setup.players, tuple(options.wish))
        director = Director(host, game)
        director.show()
        host.say("resumed", scores=scores_text(game.state.totals()))
    else:
        table = table or ask_table(session, box, options.wish)
        game, director = begin(table, "welcome")
    while (wish := director.play(session.has_screen)) != "end":
        if wish == "rematch":  # the next player gets the paw
            table = replace(table, players=(*table.players[1:], table.players[0]))
        else:
            table = ask_table(session, box, options.wish)
        game, director = begin(table, "rematch" if wish == "rematch" else "welcome")
    host.say("goodbye")

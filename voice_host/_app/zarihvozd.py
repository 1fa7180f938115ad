"""`voice-host zarihvozd`: the second game's commands."""

import argparse
import sys
from pathlib import Path

from voice_host._app.options import add_play_options


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    game = commands.add_parser("zarihvozd", help="play or score Zářihvozd, a tile-laying game")
    actions = game.add_subparsers(metavar="COMMAND", required=True)

    play = actions.add_parser("play", help="play a game")
    play.add_argument(
        "--players",
        action="extend",
        nargs="+",
        default=[],
        metavar="NAME",
        help="the people, in order of play; without this and --bots the host asks",
    )
    play.add_argument("--bots", type=int, choices=range(5), help="how many computers play too")
    _add_wish(play, "drawn at random")
    _add_box(play)
    add_play_options(play)
    play.set_defaults(run=_play)

    score = actions.add_parser("score", help="score forests typed as rows of letters")
    score.add_argument("file", type=Path, metavar="FILE")
    _add_wish(score, "its first")
    _add_box(score)
    score.add_argument(
        "--round", type=int, choices=(1, 2, 3), help="default: the one that a grid's size implies"
    )
    score.add_argument("--cells", action="store_true", help="name the cells that gave each score")
    score.add_argument("--json", action="store_true", help="print one JSON object a forest")
    score.set_defaults(run=_score)

    cards = actions.add_parser("cards", help="list the wish cards, or check a file of your own")
    _add_box(cards)
    cards.set_defaults(run=_cards)


def _add_wish(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "--wish",
        action="append",
        default=[],
        metavar="CARD",
        help=f"a wish card by name, once for each deck (default: {default})",
    )


def _add_box(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--box", type=Path, metavar="FILE", help="your own cards, shapes, tile counts or bonus"
    )


def _play(options: argparse.Namespace) -> int:
    from voice_host._app.zarihvozd_play import play
    from voice_host._audio.microphone import MicrophoneError

    try:
        play(options)
    except MicrophoneError as error:
        if options.microphone:
            raise
        print(f"{error}\nZatím můžete tahy klikat nebo psát.", file=sys.stderr)
        options.typed = True
        play(options)
    return 0


def _score(options: argparse.Namespace) -> int:
    from voice_host._zarihvozd.files.scoresheet import print_scores

    print_scores(options)
    return 0


def _cards(options: argparse.Namespace) -> int:
    from voice_host._zarihvozd.files.scoresheet import print_cards

    print_cards(options)
    return 0

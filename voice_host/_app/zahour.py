"""`voice-host play` and `voice-host replay`."""

import argparse
import json
import sys
from functools import cache
from pathlib import Path

from voice_host._app.options import add_engine_options, add_play_options
from voice_host._base.errors import UserError
from voice_host._base.paths import configs_dir

_WITHOUT_MICROPHONE = """Bez mikrofonu si můžete:
  1  přehrát ukázkovou hru (voice-host replay --example),
  2  zahrát z klávesnice (voice-host play --typed)."""


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    play = commands.add_parser("play", help="play Žahour")
    add = play.add_argument
    add("--config", type=Path, metavar="FILE", help="a game file; without it the host asks")
    add("--board", help="a board's name or file, random, or 'random 8x8'")
    add(
        "--include",
        action="extend",
        nargs="+",
        default=[],
        metavar="CATEGORY",
        help="put it on a random board",
    )
    add("--enrol", action="store_true", help="learn the players' voices anew before the game")
    add("--record", type=Path, metavar="DIR", help="save the sound and a game file for replay")
    add_play_options(play)
    play.set_defaults(run=_play)

    replay = commands.add_parser("replay", help="referee scripted or recorded games of Žahour")
    replay.add_argument("files", nargs="*", type=Path, metavar="FILE")
    replay.add_argument("--example", action="store_true", help="replay the game that ships")
    replay.add_argument("--json", action="store_true", help="print one JSON object a file")
    add_engine_options(replay)
    replay.set_defaults(run=_replay)


def _play(options: argparse.Namespace) -> int:
    from voice_host._app.zahour_play import play
    from voice_host._audio.microphone import MicrophoneError

    try:
        play(options)
    except MicrophoneError as error:
        print(f"{error}\n{_WITHOUT_MICROPHONE}", file=sys.stderr)
        return _without_microphone(options)
    return 0


def _without_microphone(options: argparse.Namespace) -> int:
    if not (sys.stdin and sys.stdin.isatty()):
        return 1
    print("Napište 1, nebo 2. Samotný Enter program ukončí.", file=sys.stderr)
    choice = sys.stdin.readline().strip()
    if choice == "1":
        return _replay(argparse.Namespace(**vars(options), files=[], example=True, json=False))
    if choice == "2":
        options.typed, options.enrol = True, False
        return _play(options)
    return 1


def _replay(options: argparse.Namespace) -> int:
    from rich.console import Console

    from voice_host._recognition.upgrade import replay_recogniser
    from voice_host._words.library import Library
    from voice_host._zahour.play.replay import Replay
    from voice_host._zahour.play.report import as_json, narrate

    files = [configs_dir() / "example" / "game.yaml"] * options.example + options.files
    if not files:
        raise UserError("Zadejte soubor se hrou, nebo si ukázku přehrajte volbou --example.")
    load = cache(lambda engine: replay_recogniser(engine, options.model))
    library = Library.shipped()
    for path in files:
        replay = Replay(path, library, lambda named: load(options.engine or named))
        if options.json:
            print(json.dumps(as_json(replay), ensure_ascii=False), flush=True)
        else:
            narrate(replay, Console(markup=False, highlight=False, emoji=False))
    return 0

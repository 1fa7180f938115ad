"""`voice-host games`: lists past games and their results."""

import argparse
import json

from voice_host._store.database import Database
from voice_host._store.games import Games, StoredGame
from voice_host._words.czech import joined


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("games", help="list past games and their results")
    parser.add_argument("--json", action="store_true", help="print one JSON object a game")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> int:
    lines = []
    if Database.exists():
        with Database.open() as database:
            describe = _as_json if options.json else _as_text
            lines = [describe(game) for game in reversed(Games(database).all())]
    if lines or not options.json:
        print("\n".join(lines) or "Zatím tu není žádná hra.")
    return 0


def _as_json(game: StoredGame) -> str:
    standing = game.standing()
    summary = {
        "id": game.id,
        "game": game.kind,
        "started": game.started.isoformat(),
        "finished": game.finished,
        "scores": standing.get("scores", {}),
        "winners": standing.get("winners", []),
    }
    return json.dumps(summary, ensure_ascii=False)


def _as_text(game: StoredGame) -> str:
    standing, day = game.standing(), game.started
    scores = ", ".join(f"{name} {points}" for name, points in standing.get("scores", {}).items())
    result = f"vítězí {joined(standing.get('winners', []))}" if game.finished else "rozehraná"
    when = f"{day.day}. {day.month}. {day.year} {day:%H:%M}"
    return f"{game.id:>3}  {when}  {game.setup().get('title', game.kind)}: {scores} – {result}"

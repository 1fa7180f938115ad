"""Žahour's computer player: how often each level beats the one below it.

python benchmarks/computers.py [--games 50] [--first-seed 0] [--variant speed] [--board základní]

Each game is `voice-host play --typed --mute --no-screen`, with a data folder of its own.
"""

import argparse
import contextlib
import io
import json
import os
import statistics
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from voice_host._app.main import main as voice_host
from voice_host._zahour.rules.settings import Level

GOAL = 0.8


def play(levels, seed, options):
    """The game's events. Each level sits first in every other game."""
    players = [{"name": level, "computer": level} for level in levels][:: 1 if seed % 2 else -1]
    game = {"players": players, "variant": options.variant, "board": options.board}
    with tempfile.TemporaryDirectory() as name, contextlib.redirect_stdout(io.StringIO()):
        os.environ["XDG_DATA_HOME"] = name
        config, events = Path(name, "game.yaml"), Path(name, "events.jsonl")
        config.write_text(json.dumps(game), encoding="utf-8")
        arguments = ["--config", config, "--events", events, "--seed", seed]
        assert not voice_host(["play", "--typed", "--mute", "--no-screen", *map(str, arguments)])
        return [json.loads(line) for line in events.read_text(encoding="utf-8").splitlines()]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--variant", default="speed")
    parser.add_argument("--board", default="základní")
    options = parser.parse_args()
    missed = False
    for lower, higher in pairwise(Level):
        began = time.process_time()
        seeds = range(options.first_seed, options.first_seed + options.games)
        games = [play((lower, higher), seed, options) for seed in seeds]
        wins = sum(events[-1]["winners"] == [higher] for events in games)
        remarks = [sum(event["type"] == "remark" for event in events) for events in games]
        print(
            f"{higher} beat {lower} in {wins} of {len(games)} games; remarks a game: "
            f"at least {min(remarks)}, median {statistics.median(remarks):g}; "
            f"{(time.process_time() - began) / len(games):.1f} s of CPU a game",
            flush=True,
        )
        missed |= wins < GOAL * len(games)
    return missed


if __name__ == "__main__":
    raise SystemExit(main())

"""Times the host's talk from an award to the next letter, from which an answer counts.

    python benchmarks/pace.py

The host speaks into the tests' virtual room. Answers are awarded by hand, so hearing is left out.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from websockets.sync.client import connect

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from tests.room import Room

PORT = 8790
CELLS = (0, 1, 2, 3, 5, 6, 7, 8, 10, 11)  # too few to end the game


def award(cell: int, player: str) -> None:
    with connect(f"ws://127.0.0.1:{PORT}/socket", origin=f"http://127.0.0.1:{PORT}") as page:
        version = json.loads(page.recv())["view"]["version"]
        page.send(
            json.dumps({"action": "award", "value": cell, "player": player, "version": version})
        )


def measure(room: Room, folder: Path, variant: str, brief: bool) -> list[float]:
    config = folder / "game.yaml"
    config.write_text(f"{{players: [Alena, Martin], variant: {variant}, brief: {brief}}}")
    command = [sys.executable, "-m", "voice_host", "play", "--config", str(config), "--seed", "1"]
    command += ["--events", "-", "--no-browser", "--port", str(PORT)]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    seconds, awarded, cells = [], None, list(CELLS)
    with subprocess.Popen(command, env=room.env, **pipes) as host:
        for event in map(json.loads, host.stdout):
            if event["type"] == "field_awarded":
                awarded = time.monotonic()
            elif event["type"] == "letter_rolled" and awarded:
                seconds.append(time.monotonic() - awarded)
            elif event["type"] == "round_started":
                if not cells:
                    break
                award(cells.pop(0), event["player"])
        host.terminate()
    return seconds


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder
        room = Room(Path(folder))
        try:
            room.plug()
            for variant in ("speed", "timed"):
                for brief in (False, True):
                    seconds = measure(room, Path(folder), variant, brief)
                    median = statistics.median(seconds)
                    print(f"{variant}, {brief=}: median {median:.2f} s, most {max(seconds):.2f} s")
        finally:
            room.unplug()


if __name__ == "__main__":
    main()

"""A small board, and the real command to play and replay on it."""

import json
import queue
import subprocess
import sys
import threading
import time
from contextlib import suppress

import pytest
import yaml

from voice_host._app.main import main

WORDS = {
    "pták": ["sova", "straka", "sýkora | sýkorka", "sojka", "špaček", "pěnkava", "papoušek"],
    "strom": ["smrk", "smrk ztepilý", "smrk pichlavý", "sekvojovec", "švestka", "platan", "palma"],
    "ovoce": ["švestka", "slíva", "pomeranč", "papája", "meloun", "malina", "mandarinka"],
    "město": ["Sušice", "Svitavy", "Praha", "Pardubice", "Cheb", "Chrudim", "Hodonín", "Čáslav"],
    "dravec": ["sova", "sokol", "sup", "straka"],
    "naše rodina": [],
}
FIELDS = ["pták*", "strom**", "ovoce*", "město***", "dravec**", "naše rodina*"]
PATIENCE_SECONDS = 90


def game(fields=FIELDS, lexicons=WORDS, size=5, **keys):
    """The fields come first on the board. The rest can be answered only on Q."""
    spare = {f"pole {n}": [f"quark {n}", f"quasar {n}"] for n in range(len(fields), size * size)}
    cells = [*fields, *spare]
    rows = [cells[start : start + size] for start in range(0, len(cells), size)]
    return {
        "players": ["Dana", "Emil", "Filip"],
        "board": rows,
        "categories": lexicons | spare,
    } | keys


def spoken(letter, *lines, **keys):
    """A round from lines such as "1.5 Dana sova". Each word takes 0.4 s."""
    speech = []
    for at, player, text in (line.split(" ", 2) for line in lines):
        until = float(at) + 0.4 * len(text.split())
        speech.append({"player": player, "at": float(at), "until": until, "text": text})
    return {"letter": letter, "speech": speech} | keys


def won(awards):
    return [f"{a['player']}: {a['category']}: {', '.join(a['words'])}" for a in awards]


def save(path, data):
    path.write_text(yaml.safe_dump(data, allow_unicode=True), encoding="utf-8")
    return path


@pytest.fixture
def replay(tmp_path, capsys):
    """`replay(data or path)` gives the parsed result."""

    def replay(data, *options):
        path = save(tmp_path / "replayed.yaml", data) if isinstance(data, dict) else data
        status = main(["replay", str(path), "--json", *options])
        output = capsys.readouterr()
        assert status == 0, output.err
        return json.loads(output.out)

    return replay


class Evening:
    """`voice-host play` with no page, followed through its events."""

    def __init__(self, log, *options):
        self._log = log
        self._events = queue.Queue()
        self.seen = []
        command = [sys.executable, "-m", "voice_host", "play", "--no-screen", "--events", "-"]
        with log.open("wb") as file:
            self.process = subprocess.Popen(
                [*command, *map(str, options)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=file,
            )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for line in self.process.stdout:
            self._events.put(json.loads(line))
        self._events.put(None)

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def type(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines).encode())
        self.process.stdin.flush()

    def until(self, kind):
        """The next event of that type. One deadline holds: timed rounds send events for ever."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        with suppress(queue.Empty):
            while event := self._events.get(timeout=max(deadline - time.monotonic(), 0)):
                self.seen.append(event)
                if event["type"] == kind:
                    return event
        raise AssertionError(f"no {kind} came after {self.seen}:\n{self.output}")

    def finish(self):
        """Ends the input, and returns the exit status once all events are in `seen`."""
        self.process.stdin.close()
        status = self.process.wait(PATIENCE_SECONDS)
        self._reader.join()
        while not self._events.empty():
            self.seen += filter(None, [self._events.get()])
        return status

    def of_type(self, kind):
        return [event for event in self.seen if event["type"] == kind]

    @property
    def awards(self):
        return won(self.of_type("field_awarded"))


@pytest.fixture
def evening(tmp_path):
    """`evening(game data or None, *options)` starts one."""
    evenings = []

    def evening(data, *options):
        if data:
            options = ("--config", save(tmp_path / "game.yaml", data), *options)
        evenings.append(Evening(tmp_path / f"log-{len(evenings)}.txt", *options))
        return evenings[-1]

    yield evening
    for started in evenings:
        started.process.kill()
        started.finish()
        started.process.stdout.close()
        assert "Traceback" not in started.output, started.output


@pytest.fixture
def typed(evening):
    """`typed(game data or None, lines, *options)` plays the lines to their end."""

    def typed(data, lines, *options):
        played = evening(data, "--typed", "--mute", *options)
        played.type(*lines)
        assert played.finish() == 0, played.output
        return played

    return typed

"""Terminals with no UTF-8, and with no escapes."""

import io
import os
import subprocess
import sys

import pytest

from tests.zahour.games import game, save, spoken
from voice_host._host import effects
from voice_host._host.terminal import Terminal
from voice_host._host.view import Timer, View

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def run(*arguments):
    command = [sys.executable, "-m", "voice_host", *arguments]
    return subprocess.run(command, env=os.environ | ASCII, capture_output=True, encoding="utf-8")


def test_accented_arguments_are_read_under_an_ascii_locale():
    done = run("check", "zvíře", "žirafa")
    assert (done.returncode, done.stderr) == (0, "")
    assert "žirafa" in done.stdout


def test_arguments_in_another_encoding_are_refused_with_the_cause():
    done = run("check", "zvíře".encode("cp1250"), "kos")
    assert done.returncode == 1
    assert "UTF-8" in done.stderr


def test_a_file_may_be_named_in_another_encoding(tmp_path):
    path = tmp_path / os.fsdecode("večer.yaml".encode("cp1250"))
    done = run("replay", save(path, game(rounds=[spoken("P", "1 Dana Praha Pardubice")])))
    assert done.returncode == 0, done.stderr
    assert "Pardubice" in done.stdout


@pytest.mark.parametrize("old", [False, True])
def test_an_old_windows_console_gets_no_raw_timer(monkeypatch, old):
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: old)
    screen = io.StringIO()
    screen.isatty = lambda: True
    Terminal(screen, lambda _: ()).perform(effects.Show(View(timer=Timer.of("round", 5, 10))))
    assert ("\x1b" in screen.getvalue()) is not old

"""The wheel with a Windows Python, under a path with accents. script/try-wine runs these."""

import base64
import json
import os
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.room import wait_until
from tests.screen.table import ADDRESS
from tests.zahour.games import game, save

HOME = Path(os.environ["WINDOWS_HOME"])
PYTHON = ["wine", HOME / "python.exe"]


@pytest.fixture(autouse=True)
def in_the_profile(monkeypatch):
    monkeypatch.chdir(HOME)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("VOICE_HOST_MODELS", f"Z:{HOME / 'models'}")


def python(*arguments, typed=""):
    done = subprocess.run([*PYTHON, *arguments], input=typed, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_check():
    assert "žirafa" in python("-m", "voice_host", "check", "zvíře", "žirafa")


def test_the_example_is_heard_as_on_linux():
    result = json.loads(python("-m", "voice_host", "replay", "--example", "--json"))
    assert [len(round_["awards"]) for round_ in result["rounds"]] == [1, 1, 1, 0, 1, 0, 1, 1, 1]
    assert result["winners"] == ["Alena"]


def test_piper_speaks():
    worker = "Lib/site-packages/voice_host/_tts/worker.py"
    voice = f"Z:{HOME}/models/piper-en_US-john-medium/en_US-john-medium.onnx"
    started, spoken = python("-P", worker, voice, typed='"Well done."\n').splitlines()
    assert json.loads(started) == {"voice": "Piper en_US-john-medium"}
    assert len(base64.b64decode(json.loads(spoken)["sound"])) > 10_000


def test_a_typed_game_is_played_to_its_end_on_its_page(open_page, tmp_path):
    answers = {
        "pták": ["káně", "kos"],
        "město": ["Kroměříž", "Kolín"],
        "zvíře": ["kůň", "koza"],
        "strom": ["kaštan", "klen"],
        "ovoce": ["kiwi", "kdoule"],
    }
    save(HOME / "večer.yaml", game(list(answers), answers, letters=["K"] * 5))
    options = ["--typed", "--mute", "--no-browser", "--port", "0", "--config", "večer.yaml"]
    log = tmp_path / "output.txt"
    with (
        log.open("wb") as output,
        # Wine gives Python no valid handle for a Linux file.
        subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=output) as relay,
        subprocess.Popen(
            [*PYTHON, "-m", "voice_host", "play", *options],
            stdin=subprocess.PIPE,
            stdout=relay.stdin,
            stderr=relay.stdin,
        ) as program,
    ):
        try:
            wait_until(lambda: ADDRESS.search(log.read_text()) or program.poll() is not None, 90)
            assert program.poll() is None, log.read_text()
            page = open_page(ADDRESS.search(log.read_text())[0])
            for number, words in enumerate(answers.values(), 1):
                expect(page.locator(".number")).to_have_text(f"{number}. kolo")
                expect(page.locator(".throw .timer")).to_be_visible()
                page.get_by_label("Napište, co zaznělo").fill(f"Dana: {' '.join(words)}")
                page.keyboard.press("Enter")
            expect(page.locator("main.table")).to_have_attribute("data-phase", "over")
        finally:
            program.kill()
            relay.terminate()  # Wine's services hold its pipe open
    assert "Kroměříž" in log.read_text()
    assert "\x1b" not in log.read_text()

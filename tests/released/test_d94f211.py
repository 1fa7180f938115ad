"""What release d94f211 stored still opens. That commit wrote the files; never change them."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.czech_voices import MAN, said, sound
from tests.zahour.games import game, won
from voice_host._app.main import main
from voice_host._base.paths import data_dir

RELEASE = Path(__file__).with_name("d94f211")


@pytest.fixture(autouse=True)
def stored(own_user_folders):
    shutil.copytree(RELEASE / "data", data_dir())


def test_its_games_are_listed(capsys):
    assert main(["games", "--json"]) == 0
    games = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(g["game"], g["finished"], g["scores"]) for g in games] == [
        ("zarihvozd", False, {"Anna": 0, "Mourek": 0}),
        ("zahour", False, {"Dana": 1, "Emil": 1}),
        ("zahour", False, {"Dana": 2, "Emil": 2}),
    ]


def test_its_zahour_goes_on_with_the_same_letter_and_used_words(typed):
    played = typed(None, ["Dana: Micka Mourek", "Dana: mrkev mangold"], "--resume")
    assert played.of_type("game_resumed")[0]["scores"] == {"Dana": 2, "Emil": 2}
    assert played.of_type("round_started")[0]["letter"] == "M"
    assert played.awards == ["Dana: zelenina: mrkev, mangold"]  # the pets' field is taken


def test_its_zarihvozd_goes_on_from_the_last_move():
    command = ["zarihvozd", "play", "--resume", "--typed", "--mute", "--no-screen", "--events", "-"]
    done = subprocess.run(
        [sys.executable, "-m", "voice_host", *command],
        input="zpět\n",
        capture_output=True,
        encoding="utf-8",
    )
    events = [json.loads(line) for line in done.stdout.splitlines()]
    assert [event["type"] for event in events] == ["game_resumed", "moves_undone"]
    assert events[1]["kept"] == 0


def test_its_board_lexicon_and_learned_word_play_in_a_new_game(typed):
    data = {"players": ["Dana"], "board": "Náš plán", "letters": ["A", "K"]}
    played = typed(data, ["Dana: Azor Alíček", "Dana: karas kapřízek"])
    assert played.awards == ["Dana: naše zvířata: Azor, Alík", "Dana: ryba: karas, kapřízek"]


def test_its_voiceprints_tell_the_players_apart(room, evening):
    answer = sound(0.5, said("Praha", MAN), 0.5, said("Pardubice", MAN))
    played = evening(game(players=["Dana", "Emil"], letters=["P"]), "--mute")
    played.until("round_started")
    room.say(answer)
    assert played.until("field_awarded")["player"] == "Emil"


def test_its_recording_replays_the_same(replay):
    rounds = replay(RELEASE / "recording" / "game.yaml")["rounds"]
    assert [won(round_["awards"]) for round_ in rounds] == [
        ["Emil: ovoce: pomeranč, papája"],
        ["Dana: pták: kos, kukačka"],
    ]

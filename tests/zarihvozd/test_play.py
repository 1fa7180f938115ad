"""The real command, with computers, typed lines and speech."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.czech_voices import MAN, WOMAN, said, sound
from tests.room import wait_until
from tests.zarihvozd.tables import forest
from voice_host._store.database import Database
from voice_host._store.games import Games
from voice_host._zarihvozd.files.box import load_box

VOICE_HOST = [sys.executable, "-m", "voice_host"]
PLAY = [*VOICE_HOST, "zarihvozd", "play", "--no-screen", "--mute"]
ANNA = ("--players", "Anna", "--bots", "1", "--seed", "1")
BOTS = ("--bots", "3", "--seed", "1")


def run(*options, typed=None):
    command = [*PLAY, "--events", "-", *options, *["--typed"] * (typed is not None)]
    return subprocess.run(
        command, input=typed or "", capture_output=True, encoding="utf-8", timeout=120
    )


def events_of(*options, typed=None):
    done = run(*options, typed=typed)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def of_type(events, kind):
    return [event for event in events if event["type"] == kind]


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stdin=subprocess.PIPE, encoding="utf-8", **options) as process:
        try:
            yield process
        finally:
            process.kill()


def test_computers_play_a_whole_game_and_the_same_one_after_a_kill():
    events = events_of(*BOTS)
    rounds, names = of_type(events, "round_scored"), events[0]["players"]
    wishes = [card.wish for card in load_box().chosen(events[0]["wishes"]).values()]
    assert [event["round"] for event in rounds] == [1, 2, 3]
    for event, size, bonus in zip(rounds, (4, 5, 6), (2, 4, 6), strict=True):
        for name in names:
            rows = event["forests"][name]
            assert [len(row) for row in rows] == [size] * size
            cards = sum(wish.score(forest(" ".join(rows))) for wish in wishes)
            assert event["points"][name] == cards + bonus * ("." not in "".join(rows))
    totals = {name: sum(event["points"][name] for event in rounds) for name in names}
    winners = [name for name in names if totals[name] == max(totals.values())]
    assert events[-1] == {"type": "game_over", "scores": totals, "winners": winners}

    # With a screen the game waits for its subtitles to be read, so it cannot end before the kill.
    watched = [*VOICE_HOST, "zarihvozd", "play", "--mute", "--brief", "--no-browser", "--port", "0"]
    with running(*watched, *BOTS, "--events", "-", stdout=subprocess.PIPE) as process:
        begun = [json.loads(process.stdout.readline()) for _ in range(5)]
    resumed, *rest = events_of("--resume")
    assert begun == events[:5]
    assert rest == events[-len(rest) :]
    assert len(begun) + len(rest) <= len(events)
    before_kill = of_type(events[: -len(rest)], "move_made")[-1]
    assert resumed == {"type": "game_resumed", "scores": before_kill["scores"]}


def test_a_game_stored_by_the_first_release_opens_with_the_same_scores():
    """Never make this file anew: it stands for the games on players' disks."""
    lines = Path(__file__).with_name("stored-format-1.jsonl").read_text("utf-8").splitlines()
    setup, *events, game_over = map(json.loads, lines)
    with Database.open() as database:
        Games(database).create("zarihvozd", setup, *events)
    resumed = events_of("--resume")
    assert resumed[0] == {"type": "game_resumed", "scores": game_over["scores"]}


def test_undo_takes_back_a_draft_and_then_a_move_with_the_computers_reply():
    turn = "stromy E4 potvrď\n"
    events = events_of(*ANNA, typed=f"zpět\n{turn}stromy\nzpět\nzpět\n{turn}")
    assert [event["type"] for event in events] == [
        "game_started", "move_made", "move_made", "moves_undone", "move_made", "move_made",
    ]  # fmt: skip
    assert events[1]["move"] == {"kind": "plant", "trees": [[0, 1]]}
    assert events[1:3] == events[4:]


def test_a_resumed_game_needs_no_file_and_can_be_undone(tmp_path):
    own = tmp_path / "box.yaml"
    own.write_text("wishes: {tree: [{name: Moje, text: Nic, score: {per: tile, points: 50}}]}")
    events_of(*ANNA, "--box", str(own), typed="stromy E4 potvrď\nzpět\nstromy D3 D2 potvrď\n")
    own.unlink()
    done = run("--resume", typed="skóre\nzpět\nskóre\n")
    assert json.loads(done.stdout.splitlines()[1])["kept"] == 0
    assert "Anna 150 bodů" in done.stderr
    assert "Anna 50 bodů" in done.stderr


def test_the_terminal_asks_who_plays_and_offers_the_game_again():
    done = run(typed="Anna, anna\nAnna, Mourek, počítač\npauza\nsrdce\npokračuj\n")
    assert "Dva hráči se jmenují" in done.stderr
    events = [json.loads(line) for line in done.stdout.splitlines()]
    assert events[0]["players"] == ["Anna", "Mourek", "Micka"]
    assert [event["type"] for event in events[1:]] == ["game_paused", "game_continued"]
    events = events_of(typed="ano\nkonec hry\nano\nzpět\nkonec hry\nano\nodveta\n")
    assert [event["type"] for event in events] == [
        "game_resumed", "game_stopped", "game_over", "moves_undone",
        "game_stopped", "game_over", "game_started",
    ]  # fmt: skip
    assert events[-1]["players"] == ["Mourek", "Micka", "Anna"]


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        (["--bots", "1"], "aspoň dva hráče"),
        (["--players", "Anna", "Bob", "--bots", "3"], "dva až čtyři"),
        (["--resume"], "Žádná rozehraná hra"),
        (["--bots", "2", "--wish", "Nic"], "Kartu přání „Nic“ neznám"),
    ],
)
def test_bad_options_are_explained(options, problem):
    done = run(*options)
    assert (done.returncode, done.stdout) == (1, "")
    assert problem in done.stderr


def test_a_turn_is_played_by_voice(room, tmp_path):
    log, events = tmp_path / "terminal.txt", tmp_path / "events.jsonl"

    def say(text, until, voice=MAN):
        seen = log.read_text("utf-8").count(until)
        room.say(sound(0.3, said(text, voice), 0.3))
        wait_until(lambda: log.read_text("utf-8").count(until) > seen, 60)

    with (
        log.open("w") as file,
        running(*PLAY, *ANNA, "--events", events, stdout=file, env=room.env),
    ):
        wait_until(lambda: "vyber bludičku" in log.read_text("utf-8"), 90)
        say("pravidla", until="Body za ně a za stromy", voice=WOMAN)
        say("dýně", until="vyber tvar")
        say("domino", until="vyber pole", voice=WOMAN)  # his "domino" is hardly intelligible
        say("David šest", until="vyber pole")
        say("polož to", until="vyber bludičku")
    made = json.loads(events.read_text("utf-8").splitlines()[1])
    assert made["move"] == {
        "kind": "lure",
        "slot": 5,
        "shape": 5,
        "cell": [2, 0],
        "trees": [[1, 0]],
    }

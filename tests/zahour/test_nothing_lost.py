import resource
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.zahour.games import game
from voice_host._base.paths import data_dir

ANY = ["*"] * 200


def database():
    return data_dir() / "voice-host.sqlite3"


def answer(cell):
    return f"{['Dana', 'Emil', 'Filip'][cell % 3]}: quark {cell} quasar {cell}"


def test_resume_keeps_scores_used_words_turn_and_letter(typed, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "moje žluťoučká data"))
    typed(game(variant="timed", letters=["S", "S P", "M"]), ["sova straka", "dravec"])
    resumed = typed(None, ["pěnkava sova", "meloun malina"], "--resume")
    assert resumed.seen[0] == {"type": "game_resumed", "scores": {"Dana": 2, "Emil": 0, "Filip": 0}}
    assert (resumed.seen[1]["letter"], resumed.seen[1]["player"]) == ("S P", "Emil")
    assert resumed.awards == ["Filip: ovoce: meloun, malina"]
    assert typed(None, ["ano"]).seen[0]["type"] == "game_resumed"


def test_no_sent_award_is_lost_to_a_kill_at_any_moment(evening):
    dice, sent, cell = Random(5), 0, 0
    played = evening(game([], {}, 8, letters=ANY), "--typed", "--mute")
    played.until("round_started")
    for kill in range(20):
        played.type(*(line for _ in range(30) for line in (answer(cell), "zpět")), answer(cell))
        if kill % 2:  # however long the start takes, half of the kills come among awards
            played.until("field_awarded")
        time.sleep(dice.uniform(0, 0.4))
        played.process.kill()
        played.finish()
        with closing(sqlite3.connect(database())) as stored:
            types = [kind for (kind,) in stored.execute("SELECT type FROM events")]
        sent += len(played.awards)
        assert types.count("field_awarded") == types.count("round_ended") >= sent
        cell = types.count("round_ended") - types.count("round_undone")
        played = evening(None, "--resume", "--typed", "--mute")
        scores = played.until("game_resumed")["scores"]
        assert sum(map(bool, scores.values())) == min(cell, 3)
    assert sent


def test_with_nothing_to_resume_it_says_so(evening):
    played = evening(None, "--resume")
    assert played.finish() == 1 and "Žádná rozehraná hra" in played.output


def test_a_second_game_is_told_about_the_first(evening):
    first = evening(game(letters=ANY), "--typed", "--mute")
    first.until("round_started")
    second = evening(game(), "--typed", "--mute")
    assert second.finish() == 1 and "už běží jiná hra" in second.output
    first.type(answer(9))
    first.until("field_awarded")


def overwrite_start(path):
    path.write_bytes(b"rubbish!" * 8 + path.read_bytes()[64:])


def truncate(path):
    path.write_bytes(path.read_bytes()[:9000])


def statement(text):
    def run(path):
        with closing(sqlite3.connect(path)) as stored, stored:
            stored.execute(text)

    return run


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (overwrite_start, "je poškozený"),
        (truncate, "je poškozený"),
        (statement("UPDATE events SET data = '{' WHERE id = 2"), "je poškozený"),
        (statement("UPDATE games SET setup = '{}'"), "je poškozený"),
        (statement("PRAGMA user_version = 99"), "z novější verze"),
    ],
)
def test_a_store_that_cannot_be_read_is_named_and_left_alone(typed, evening, harm, message):
    typed(game(letters=ANY), [answer(9)])
    harm(database())
    before = database().read_bytes()
    played = evening(None, "--resume", "--typed", "--mute")
    assert played.finish() == 1
    assert message in played.output and str(database()) in played.output
    assert database().read_bytes() == before


def test_a_full_disk_is_named_and_what_was_sent_is_kept(evening, typed):
    played = evening(game([], {}, 8, letters=ANY), "--typed", "--mute")
    played.type(answer(0))
    played.until("field_awarded")
    limit = database().stat().st_size
    resource.prlimit(played.process.pid, resource.RLIMIT_FSIZE, (limit, limit))
    played.type(*["další písmeno"] * 100)
    assert played.finish() == 1 and "disk je plný" in played.output
    assert typed(None, [], "--resume").seen[0]["scores"]["Dana"] == 1


def test_a_game_stored_in_format_1_opens_whole(typed):
    """The dump stays as it is: later formats must migrate it."""
    data_dir().mkdir(parents=True)
    with closing(sqlite3.connect(database())) as stored:
        stored.executescript(Path(__file__).with_name("format-1.sql").read_text(encoding="utf-8"))
    played = typed(None, ["Filip: palma platan", "Filip: sokol sova", "zpět", "zpět"], "--resume")
    assert played.seen[0]["scores"] == {"Dana": 1, "Sovy": 0, "Filip": 0}
    assert played.awards == ["Filip: strom: palma, platan"]

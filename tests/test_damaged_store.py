"""Whatever has happened to the database, a command works or names it, and leaves it alone."""

import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import pytest

from voice_host._app.main import main
from voice_host._base.paths import data_dir
from voice_host._store.database import Database

STORED = Path(__file__).parent / "released" / "d94f211" / "data" / "voice-host.sqlite3"
SEEDS = 12
COMMANDS = (["games"], ["games", "--json"], ["voices"], ["lexicon", "accepted", "export"])
ODD_VALUES = (None, -1, 1.5, "", "x", b"\xff\x00", "[]", "{}", "9" * 5000, "[" * 100_000)
ODD_JSON = (None, -1, 1.5, "", "x", True, [], [None], [[]], {}, {"x": []})


def flipped_bytes(path, dice):
    data = bytearray(path.read_bytes())
    used = [position for position, byte in enumerate(data) if byte]
    for position in dice.sample(used[: dice.choice([100, 1500, None])], dice.randint(1, 8)):
        data[position] = dice.randrange(256)
    path.write_bytes(data)


def lost_block(path, dice):
    data, size = path.read_bytes(), dice.choice([16, 512, 4096])
    start = dice.randrange(len(data) // size) * size
    path.write_bytes(
        data[:start] + dice.choice([bytes, dice.randbytes])(size) + data[start + size :]
    )


def cut_short(path, dice):
    data = path.read_bytes()
    path.write_bytes(data[: dice.randrange(1, len(data))])


def edited(edit):
    def harm(path, dice):
        with closing(sqlite3.connect(path)) as stored, stored, suppress(sqlite3.Error):
            edit(stored, dice)

    harm.__name__ = edit.__name__
    return harm


def some_column(stored, dice):
    table = dice.choice(["games", "events", "words", "voices"])
    return table, dice.choice(stored.execute(f"PRAGMA table_info({table})").fetchall())[1]


@edited
def odd_value(stored, dice):
    table, column = some_column(stored, dice)
    stored.execute(f"UPDATE {table} SET {column} = ?", [dice.choice(ODD_VALUES)])


@edited
def changed_schema(stored, dice):
    table, column = some_column(stored, dice)
    changes = (f"DROP TABLE {table}", f"ALTER TABLE {table} RENAME {column} TO other")
    stored.execute(dice.choice([*changes, f"DELETE FROM {table}", "PRAGMA user_version = -1"]))


@edited
def odd_record(stored, dice):
    table, column = dice.choice([("games", "setup"), ("events", "data")])
    records = {
        n: json.loads(text) for n, text in stored.execute(f"SELECT id, {column} FROM {table}")
    }
    name = dice.choice([name for record in records.values() for name in record])
    value = dice.choice(ODD_JSON)
    for number, record in records.items():
        if name in record:
            text = json.dumps(record | {name: value})
            stored.execute(f"UPDATE {table} SET {column} = ? WHERE id = ?", [text, number])


@pytest.mark.parametrize(
    "harm", [flipped_bytes, lost_block, cut_short, odd_value, changed_schema, odd_record]
)
def test_no_damage_gives_a_traceback_or_a_change(harm, capsys):
    data_dir().mkdir(parents=True, exist_ok=True)
    path = data_dir() / STORED.name
    path.write_bytes(STORED.read_bytes())
    with Database.open():
        sound = path.read_bytes()
    refusals = 0
    for seed in range(SEEDS):
        path.write_bytes(sound)
        harm(path, Random(seed))
        before = path.read_bytes()
        for command in COMMANDS:
            status, error = main(command), capsys.readouterr().err
            assert status == 0 or str(path) in error, (seed, command)
            assert path.read_bytes() == before, (seed, command)
            refusals += status
    assert refusals

import pytest

from tests.zahour.games import game, save, spoken
from voice_host._app.main import main

ROW = ["ovoce*"] * 5
LINE = {"player": "Dana", "at": 1, "until": 2, "text": "sova"}

BAD = {
    "mistyped key": ({"varaint": "timed"}, "Nemysleli jste „variant“?"),
    "variant": ({"variant": "fast"}, "Možnosti: speed, timed"),
    "words": ({"words": "dvě"}, "words: čekám číslo od 1 do 10"),
    "half a word": ({"words": 1.5}, "celé číslo"),
    "seconds": ({"players": [{"name": "Dana", "seconds": -1}]}, "seconds: čekám číslo"),
    "no players": ({"players": []}, "chybějí hráči"),
    "players as text": ({"players": "Dana"}, "čekám seznam"),
    "one name twice": ({"players": ["Dana", "dana"]}, "„dana“ je tu dvakrát"),
    "in two teams": (
        {"players": ["Dana", {"name": "Sovy", "members": ["Emil", "Dana"]}]},
        "„Dana“ je tu dvakrát",
    ),
    "seven players": ({"players": list("ABCDEFG")}, "Spojte se do týmů"),
    "one colour twice": ({"players": [{"name": n, "colour": "red"} for n in "AB"]}, "už má jiný"),
    "unknown board": ({"board": "zeměpys"}, "Nemysleli jste „zeměpis“?"),
    "six rows": ({"board": [ROW] * 6}, "3, 4, 5 nebo 8 řádků"),
    "40,000 stars": ({"board": [["a" + "*" * 40_000 + "b"] * 5] * 5}, "****…“ má být kategorie"),
    "two in a line": ({"players": ["Dana, Emil"]}, "„Dana, Emil“ vypadá jako několik jmen"),
    "indented too far": ({"players": ["Dana - Emil"]}, "vypadá jako několik jmen"),
    "two members in a line": ({"players": [{"name": "A", "members": ["B; C"]}]}, "několik jmen"),
    "long language": ({"board": "jazyk", "language": "x" * 81}, "nejvýš 80 znaků"),
    "nobody's home": ({"players": [{"name": "A", "voice": "~a.flac"}]}, "~a.flac neexistuje"),
    "level": ({"players": [{"name": "R", "computer": "genius"}]}, "Možnosti: easy, medium, hard"),
    "team of computers": (
        {"players": [{"name": "R", "computer": "easy", "members": ["A", "B"]}]},
        "počítač nemá „members“",
    ),
    "short row": ({"board": [ROW] * 4 + [ROW[:4]]}, "5 polí, ne 4"),
    "four stars": ({"board": [["ovoce****"] * 5] * 5}, "jedna až tři hvězdičky"),
    "unknown category": ({"board": [["zelenyna*"] * 5] * 5}, "Nemysleli jste „zelenina“?"),
    "face": ({"rounds": [{"letter": "KL"}]}, "není strana kostky"),
    "no letter": ({"rounds": [{"speech": []}]}, "chybí klíč „letter“"),
    "stranger": ({"rounds": [spoken("S", "1 Hugo sova")]}, "hráče „Hugo“ neznám"),
    "backwards": ({"rounds": [{"letter": "S", "speech": [LINE | {"at": 3}]}]}, "končí dřív"),
    "no recording": ({"rounds": [{"letter": "S", "audio": "není.flac"}]}, "není.flac neexistuje"),
    "no voice file": ({"players": [{"name": "A", "voice": ["a.flac"]}]}, "a.flac neexistuje"),
    "newer": ({"format": 2}, "z novější verze"),
}


@pytest.mark.parametrize(("keys", "message"), BAD.values(), ids=BAD)
def test_a_bad_file_is_refused_with_its_place_and_cause(tmp_path, capsys, keys, message):
    path = save(tmp_path / "hra.yaml", game() | keys)
    assert main(["replay", str(path)]) == 1
    error = capsys.readouterr().err
    assert error.startswith(f"{path}:") and message in error


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"players: [Dana", "chybný zápis YAML"), (b"", "chybí klíč „players“"), (b"\0\1\2", "text")],
)
def test_a_malformed_config_stops_play_before_any_device(tmp_path, capsys, content, message):
    (tmp_path / "hra.yaml").write_bytes(content)
    assert main(["play", "--config", str(tmp_path / "hra.yaml")]) == 1
    assert message in capsys.readouterr().err


def test_an_unreadable_recording_is_named(tmp_path, capsys):
    (tmp_path / "kolo.flac").write_text("no sound")
    path = save(tmp_path / "hra.yaml", game(rounds=[{"letter": "S", "audio": "kolo.flac"}]))
    assert main(["replay", str(path)]) == 1
    assert "kolo.flac nelze přečíst" in capsys.readouterr().err


def test_names_and_words_that_yaml_would_convert_stay_text(tmp_path, replay):
    path = tmp_path / "hra.yaml"
    path.write_text(
        "players: [007, No]\nwords: 1\ncategories: {savec: [null]}\n"
        "rounds: [{letter: N, speech: [{player: 007, at: 1, until: 2, text: null}]}]\n"
    )
    assert replay(path)["scores"] == {"007": 1, "No": 0}


def test_durations_can_be_changed(replay):
    rounds = [spoken("S", "1 Dana sojka", "6 Dana sýkora")]
    assert replay(game(timing={"gap": 5}, rounds=rounds))["scores"]["Dana"] == 1


def test_written_speech_needs_no_model_and_leaves_no_trace(replay, monkeypatch, tmp_path):
    for name in ("VOICE_HOST_MODELS", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "untouched"))
    result = replay(game(rounds=[spoken("S", "1 Dana sojka slavík", table="accept")]))
    assert result["scores"]["Dana"] == 1
    assert not (tmp_path / "untouched").exists()

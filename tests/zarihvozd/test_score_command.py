import json

import pytest

from voice_host._app.main import main

ROWS = "TTH.\nTCTO\nPTTT\nTW..\n"
CARDS = {
    "Ve stínu": 3,
    "Pestrá společnost": 2,
    "Samotářky": 5,
    "Kočičí dvůr": 5,
    "Hluboký hvozd": 8,
}


@pytest.fixture
def score(tmp_path, capsys):
    def run(text, *options):
        (tmp_path / "lesy.txt").write_text(text, encoding="utf-8")
        status = main(["zarihvozd", "score", str(tmp_path / "lesy.txt"), *options])
        out, err = capsys.readouterr()
        assert bool(status) == bool(err) != bool(out)
        return [json.loads(line) for line in out.splitlines()] if "--json" in options else out + err

    return run


@pytest.mark.parametrize(
    "text",
    [
        f"Anna:\n{ROWS}",
        f"Sobotní hra\n\n# poznámka\nAnna\n{ROWS.lower()}\n\n",
        "Anna:\n T T H .\n T C T O\n P T T T\n T W . .",
        "Anna;;;\nT;T;H;\nT;C;T;O\nP;T;T;T\nT;W;;\n;;;\n",
        f"Anna: {ROWS}",
        "Anna;T;T;H;\n;T;C;T;O\n;P;T;T;T\n;T;W;;\n",
        "Anna,TTH.\nanna,TCTO\nAnna,PTTT\n,TW..\n",
    ],
)
def test_a_forest_is_scored_by_card(score, text):
    expected = {"name": "Anna", "round": 1, "points": 23, "cards": CARDS, "bonus": 0}
    assert score(text, "--json") == [expected]


def test_the_grid_tells_the_round_and_a_name_adds_up(score):
    out = score("Oto:\nCTTT\n" + "TTTT\n" * 3 + "Oto:\nCTTTT\n" + "TTTTT\n" * 4 + "\nC…")
    assert [line for line in out.splitlines() if not line.startswith(" ")] == [
        "Oto, 1. kolo: 18 bodů",
        "Oto, 2. kolo: 29 bodů",
        "Les 3, 1. kolo: 1 bod",
        "Celkem: Oto 47 bodů, Les 3 1 bod",
    ]


def test_cards_and_the_round_can_be_named(score):
    [result] = score("CTTT\n" + "TTTT\n" * 3, "--wish", "aleje", "--round", "2", "--json")
    assert (result["cards"]["Aleje"], result["bonus"], result["round"]) == (16, 0, 2)


def test_a_name_adds_up_however_it_is_spelled(score):
    text = f"Šárka:\n{ROWS}šárka:\n{ROWS}\nSARKA\n{ROWS}"
    assert [forest["name"] for forest in score(text, "--json")] == ["Šárka"] * 3
    assert score(text).endswith("Celkem: Šárka 69 bodů\n")


def test_rows_with_no_name_are_scored_wherever_they_stand(score):
    scored = score(f"{ROWS}Anna:\n{ROWS}\n{ROWS}", "--json")
    assert [(each["name"], each["points"]) for each in scored] == [
        ("Les 1", 23), ("Anna", 23), ("Les 3", 23),
    ]  # fmt: skip


def test_a_name_with_no_forest_is_never_left_out_in_silence(tmp_path, capsys):
    (tmp_path / "lesy.txt").write_text(f"Bořek:\nAnna:\n{ROWS}", encoding="utf-8")
    assert main(["zarihvozd", "score", str(tmp_path / "lesy.txt")]) == 0
    out, err = capsys.readouterr()
    assert "Anna, 1. kolo: 23 bodů" in out
    assert "lesy.txt:1: pod jménem „Bořek“ chybí les" in err


def test_each_score_is_traced_to_its_cells(score):
    assert "    +3 C1: 3 stromy kolem (B1 B2 C2)\n" in score(ROWS, "--cells")
    [result] = score(ROWS, "--cells", "--json")
    assert result["cells"]["Pestrá společnost"] == [
        {"cells": ["D2"], "counted": ["C1"], "reason": "1 druh kolem", "points": 2}
    ]
    assert {card: sum(c["points"] for c in each) for card, each in result["cells"].items()} == CARDS


@pytest.mark.parametrize(
    ("text", "options", "problem"),
    [
        ("", [], "není tu žádný les"),
        ("TTXT\nTCTT", [], "lesy.txt:1: znak „X“ neznám"),
        ("TCTT\nTTT", [], "lesy.txt:2: řádek je jinak dlouhý"),
        (f"Oto\n{ROWS}", [], "dvojtečku"),
        ("TT\nTT", [], "jedna kočka (C), ne 0"),
        (ROWS + ROWS, [], "oddělujte prázdným řádkem"),
        (f"{ROWS}\nAnna:", [], "lesy.txt:6: pod jménem „Anna“ chybí les"),
        (f"Anna:\nBořek:\n{ROWS}anna:\n{ROWS}", [], "lesy.txt:1: pod jménem „Anna“ chybí les"),
        (f"TTH.\nTCTO\nTxxt\n\nAnna:\n{ROWS}", [], "lesy.txt:3: pod jménem „Txxt“ chybí les"),
        ("CTTTT", ["--round", "1"], "na 1. kolo moc velký"),
        (ROWS, ["--wish", "Alej"], "Nemysleli jste „Aleje“"),
        (ROWS, ["--wish", "Aleje", "--wish", "Remízky"], "z téhož balíčku"),
    ],
)
def test_bad_input_is_explained(score, text, options, problem):
    assert problem in score(text, *options)

"""What a game file may say, and that what is stored reads back."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.zahour.games import game, save, spoken
from voice_host._base.document import from_data
from voice_host._base.errors import UserError
from voice_host._words.category import Category
from voice_host._words.entry import plain_entry
from voice_host._words.library import Library
from voice_host._zahour.files.boards import Boards
from voice_host._zahour.files.faces import die_faces
from voice_host._zahour.files.gamefile import parse_game
from voice_host._zahour.rules.board import Board, Field
from voice_host._zahour.rules.die import roll_for_start
from voice_host._zahour.rules.scoring import End, ending

LIBRARY = Library.shipped()


def read(**keys):
    return parse_game(from_data(keys), Boards(LIBRARY, Random(0), judge_unknown=True))


def assert_reads_back(file):
    again = read(**file.settings.to_data(), language=file.language).settings
    assert again.to_data() == file.settings.to_data()
    assert (again.players, again.board) == (file.settings.players, file.settings.board)


def test_the_pages_own_words_mean_the_same_as_the_english_ones():
    czech = read(
        players=[{"name": "Dana", "colour": "Žlutá"}, {"name": "Robot", "computer": "těžký"}],
        **{"variant": "časová", "die": "na povel", "brief": "ano"},
    )
    english = read(
        players=[{"name": "Dana", "colour": "yellow"}, {"name": "Robot", "computer": "hard"}],
        **{"variant": "timed", "die": "asked", "brief": True},
    )
    assert czech.settings == english.settings
    assert read(players=["Dana"], variant="Rychlostni").settings.variant == "speed"


def test_one_choice_sets_a_game_up_for_children():
    players = ["Eliška", {"name": "Děda", "child": False}, {"name": "Robot", "computer": "easy"}]
    file = read(players=players, children=True)
    seats = [(p.child, p.words, p.seconds) for p in file.settings.players]
    assert seats == [(True, 1, 30), (False, 2, 10), (False, 2, 10)]
    assert file.board_name == "pro nejmenší" and file.settings.timing.round == 90
    assert_reads_back(file)


def test_one_child_at_a_mixed_table_keeps_what_is_set_for_her():
    players = ["Dana", {"name": "Kuba", "child": True}, {"name": "Ema", "child": True, "words": 2}]
    file = read(players=players, words=3, board="zeměpis")
    seats = [(p.child, p.words, p.seconds) for p in file.settings.players]
    assert seats == [(False, 3, 10), (True, 1, 30), (True, 2, 30)]
    assert file.board_name == "zeměpis"
    assert_reads_back(file)


@pytest.mark.parametrize("language", ["x" * 65, "x" * 80, "řečtina (stará)", "c*", "a anglicky"])
def test_a_language_that_is_accepted_reads_back(language):
    assert_reads_back(read(players=["Dana"], board="jazyk", language=language))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(*[st.lists(st.sampled_from([*"aŘ*★ (),~", "x" * 39, " anglicky"])).map("".join)] * 3)
def test_whatever_is_accepted_reads_back(name, field, language):
    try:
        file = read(players=[{"name": f"a{name}"}], board=[[field] * 3] * 3, language=language)
    except UserError:
        return
    assert_reads_back(file)


def test_a_board_file_may_begin_with_a_tilde(tmp_path, replay):
    save(tmp_path / "~vanoce.yaml", {"name": "Vánoce", "rows": [["ryba**"] * 3] * 3})
    data = {"players": ["Dana"], "words": 1, "board": "~vanoce.yaml"}
    assert replay(data | {"rounds": [spoken("K", "1 Dana kapr")]})["scores"] == {"Dana": 2}


@pytest.mark.parametrize("size", [3, 4])
def test_a_small_board_has_its_own_bonus(replay, size):
    words = ["sova", "smrk", "slon", "sumec"][:size]
    lexicons = {f"řada {n}": [word] for n, word in enumerate(words)}
    rounds = [spoken("S", f"1 Dana {word}") for word in words]
    result = replay(game(list(lexicons), lexicons, size, words=1, rounds=rounds))
    assert (result["end"], result["scores"]["Dana"]) == ("connected", size + size)


@pytest.mark.parametrize(("size", "cells"), [(3, [0, 1, 3, 4]), (4, [0, 1, 2, 4, 5, 6, 8, 9, 10])])
def test_a_small_board_has_fewer_cards(size, cells):
    board = Board((Field("ryba", 1),) * size**2)
    assert ending(board, ["Dana"], dict.fromkeys(cells[:-1], "Dana")) is None
    assert ending(board, ["Dana"], dict.fromkeys(cells, "Dana")) is End.CARDS


def listed(words, language="cs"):
    return Category("slovíčka", map(plain_entry, words.split()), language)


def test_the_die_has_the_letters_of_the_lists_language(replay):
    assert {"C CH", "H"} <= set(map(str, die_faces([listed("Chor Hund Äpfel", "de")])))
    assert "H CH" in map(str, die_faces([listed("chata hora", "sk")]))
    russian = listed("кошка корова собака ёж енот")
    faces = die_faces([russian])
    assert sorted(map(str, faces)) == ["*", "Е", "К", "С"]
    assert all(any(f.admits(e.name) for f in faces if f.letters) for e in russian.entries)
    assert roll_for_start(["Dana", "Emil"], faces, Random(0))[0] in ("Dana", "Emil")
    assert {"К", "K"} <= set(map(str, die_faces([russian, listed("kočka")])))
    rounds = [spoken("К", "1 Dana кошка корова")]
    lexicons = {"zvíře": [entry.name for entry in russian.entries]}
    assert replay(game(["zvíře*"], lexicons, rounds=rounds))["scores"]["Dana"] == 1

from random import Random

from tests.zahour.company.tables import LIBRARY, Table
from voice_host._words.audience import is_childs_word
from voice_host._zahour.company.children import clue, picture, roll_for_children
from voice_host._zahour.files.boards import Boards
from voice_host._zahour.files.faces import die_faces
from voice_host._zahour.rules.die import Face

MIXED = [{"name": "Kuba", "child": True}, "Anna"]
FRUIT = [["ovoce*"] * 3] * 3


def test_every_shipped_field_has_a_picture_and_the_childrens_board_no_two_alike():
    boards = Boards(LIBRARY, Random())
    fields = {
        field.category for path in boards.paths() for field in boards.read(path, {}).board.fields
    }
    names = fields | {lexicon.name for lexicon in LIBRARY.catalogue()}
    assert sorted(name for name in names if picture(name) == picture("xyz")) == []
    assert len({picture(words.name) for words in Table(board="pro nejmenší").categories}) == 25
    assert picture("Naše oblíbené ovoce (z babiččiny zahrady)") == picture("ovoce") == "🍎"


def test_a_child_gets_letters_that_she_has_a_word_for():
    table = Table(MIXED, FRUIT, variant="timed")
    fruit = table.categories[0]
    for seed in range(10):
        face = roll_for_children(die_faces([]), table.referee, Random(seed))
        assert any(face.admits(word) and is_childs_word(word, fruit) for word in fruit.exact)
    assert roll_for_children(die_faces([]), table.win("Kuba", 0).referee, Random()) is None


def test_a_clue_names_a_field_and_gives_no_whole_word():
    table = Table(MIXED, FRUIT, variant="timed", categories={"ovoce": ["jahoda", "jujuba"]})
    text = clue(table.referee, Face.parse("J"), Random(0)).text
    assert text == "Kubo, zkus pole ovoce. Jedno slovo začíná na ja."
    assert clue(table.win("Kuba", 0).referee, Face.parse("J"), Random(0)) is None  # Anna's turn

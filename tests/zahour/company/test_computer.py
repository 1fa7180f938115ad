from random import Random
from statistics import median

from tests.zahour.company.tables import LIBRARY, Table
from voice_host._zahour.company.computer import Computer, knows
from voice_host._zahour.rules.die import Face
from voice_host._zahour.rules.settings import Level


def table(level, board=None, **keys):
    return Table([{"name": "Robot", "computer": level}, "Anna"], board, **keys)


def computer(table, seed=0, letter="K"):
    return Computer(table.state.players[0], table.referee, Face.parse(letter), Random(seed))


def test_a_higher_level_knows_more_and_is_quicker():
    mammals = LIBRARY.category("savec")
    easy, medium, hard = ({w for w in mammals.exact if knows(w, mammals, level)} for level in Level)
    assert {"kočka", "pes"} < easy < medium < hard and "aguti" in hard - medium
    assert not knows("pivo", LIBRARY.category("nápoj"), Level.HARD)
    tables = [table(level, [["savec*"] * 3] * 3) for level in Level]
    delays = [median(computer(each, seed).answer().delay for seed in range(9)) for each in tables]
    assert 15 > delays[0] > delays[1] > delays[2] > 3


def numbered(level, stars=lambda cell: 1):
    """Each field has its own name, and the same words."""
    names = [f"pole {chr(97 + cell)}{chr(97 + cell)}" for cell in range(25)]
    fields = [name + "*" * stars(cell) for cell, name in enumerate(names)]
    words = ["kočka", "koza", "kůň", "kráva", "kachna", "kohout", "kapr", "klokan"]
    rows = [fields[start : start + 5] for start in range(0, 25, 5)]
    return table(level, rows, categories=dict.fromkeys(names, words)), names


def chosen_cells(table, names):
    return {names.index(computer(table, seed).answer().field) for seed in range(4)}


def test_it_connects_when_that_wins():
    played, names = numbered("hard")
    assert chosen_cells(played.win("Robot", 0, 1, 2, 3), names) <= {4, 9}


def test_it_blocks_a_rival_who_is_about_to_connect():
    played, names = numbered("hard")
    played.win("Robot", 9).win("Anna", 0, 1, 2, 3)
    assert chosen_cells(played, names) == {4}


def test_it_does_not_connect_into_a_defeat():
    played, names = numbered("hard", lambda cell: 3 if cell >= 15 else 1)
    played.win("Anna", 15, 16, 20, 21).win("Robot", 0, 1, 2, 3)
    assert not chosen_cells(played, names) & {4, 9}


def test_it_says_no_used_word_and_nothing_for_a_field_of_the_tables():
    words = {"savec": ["kočka", "koza", "kůň"], "naše ulice": []}
    rows = [["savec*", "naše ulice***", "naše ulice***"]] * 3
    answer = computer(table("easy", rows, categories=words, used=["koza"])).answer()
    assert (answer.field, sorted(answer.words)) == ("savec", ["kočka", "kůň"])
    assert computer(table("hard", rows, categories=words, used=["koza", "kůň"])).answer() is None


def test_only_a_practised_one_completes_another_players_list():
    def completions(level):
        played = table(level, [["savec*"] * 3] * 3, categories={"savec": ["kočka", "koza"]})
        found = (computer(played, seed).completion([0], {"kočka"}) for seed in range(5))
        return {answer.words for answer in found if answer}

    assert (completions("easy"), completions("hard")) == (set(), {("koza",)})

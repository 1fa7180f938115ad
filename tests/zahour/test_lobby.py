"""From the page's set-up to the first letter: own boards, and the practice."""

import pytest

from tests.zahour.games import game
from voice_host._host.actions import Command, Draft
from voice_host._zahour.ui.forms import Begin, Leave, SaveBoard


def rows(first):
    return [[first, "ryba*", "strom*"], *[["řeka*", "ovoce*", "barva*"]] * 2]


def offer(table, name):
    return next(board for board in table.view.setup.boards if board.name == name)


def test_no_board_is_overwritten_unasked_and_a_copy_keeps_its_own_words(sit):
    table = sit(None)
    ours = {"board": rows("naše kočky*"), "categories": {"naše kočky": ["Micka"]}}
    table.click(SaveBoard("Náš plán", "1", ours))
    table.click(SaveBoard("Náš plán (pro děti)", "2", {"board": rows("naše kočky**")}, "Náš plán"))
    assert offer(table, "Náš plán (pro děti)").listed == {"naše kočky": True}
    table.click(SaveBoard("náš plán", "3", {"board": rows("pták*")}))
    table.click(Begin({"players": ["Dana"], "board": rows("pták*")}, "Náš plán"))
    assert sum("už máte uložený" in (notice or "") for notice in table.notices) == 2
    assert offer(table, "Náš plán").rows == rows("naše kočky*")
    table.click(SaveBoard("Náš plán", "4", {"board": rows("pták*")}, "Náš plán", replace=True))
    assert (offer(table, "Náš plán").rows, offer(table, "Náš plán").listed) == (rows("pták*"), {})


def test_the_shared_form_is_seeded_once_and_edited_value_by_value(sit):
    table = sit(None)
    table.click(Draft("a", 1, {"x": "1", "y": "1"}, seeds=True))
    table.click(Draft("b", 1, {"x": "2", "y": "2"}, seeds=True))
    table.click(Draft("b", 2, {"y": "3"}))
    assert (table.view.draft.values, table.view.draft.seen["b"]) == ({"x": "1", "y": "3"}, 2)
    table.click(Begin(game()))
    assert table.view.draft.values
    table.click(Command.START)
    assert not table.view.draft.values


@pytest.mark.parametrize(("variant", "rounds"), [("speed", 1), ("timed", 2)])
def test_everybody_practises_and_the_cards_stay_until_the_game_begins(sit, variant, rounds):
    table = sit(None)
    table.click(Begin(game(players=["Dana", "Emil"], variant=variant, letters=["S", "P"])))
    table.click(Command.PRACTICE)
    for line in ["Dana: sojka sýkora", "Emil: Praha Pardubice"][:rounds]:
        assert table.view.phase == "play"
        table.say(line)
    table.wait(20)
    assert table.view.phase == "lobby" and list(table.owners.values()) == ["Dana", "Emil"][:rounds]
    table.click(Command.START)
    assert not table.owners


def test_a_player_who_leaves_keeps_her_score(sit):
    table = sit(game(letters=["S", "P"]))
    table.say("Dana: Sušice Svitavy")
    table.click(Leave("Dana"))
    assert next((p.away, p.score) for p in table.view.table.players) == (True, 3)

"""The host as company on the page: children, computers, answers given before, and the end."""

from playwright.sync_api import expect

from tests.screen.accessibility import serious_violations
from tests.screen.phone import phone_faults
from tests.screen.table import PHONE, TV
from tests.screen.test_evening import NO_HURRY, click, expect_owner, expect_round, say

GAME = {
    "players": [{"name": "Anička", "child": True}, "Bořek", "Cyril", "Dana", "Maxmilián", "Eva"],
    "board": [["savec*", "ovoce**", "pták*"], ["barva*", "strom**", "hračka*"], ["sport*"] * 3],
    "letters": ["K"] * 9,
    "timing": NO_HURRY,
}


def assert_usable(page):
    if page.viewport_size["width"] == PHONE[0]:
        assert phone_faults(page) == []
    assert serious_violations(page) == []


def test_the_set_up_takes_a_child_a_computer_and_answers(play, open_page):
    page = open_page(play("--brief").address, PHONE)
    page.get_by_label("Jméno").first.fill("Kuba")
    page.get_by_label("Kdo to je").last.select_option("easy")
    click(page, "Hra pro děti")
    expect(page.get_by_label("Kolik slov stačí na pole").first).to_have_value("1")
    expect(page.get_by_role("button", name="pro nejmenší", pressed=True)).to_be_visible()
    assert_usable(page)
    click(page, "moje město")
    click(page, "Odpovědi předem")
    page.get_by_label("ulice", exact=True).fill("Krátká, <b>Dlouhá</b>")
    assert_usable(page)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Odpovědi předem (1)")).to_be_visible()
    click(page, "Připravit hru")
    expect(page.locator(".player .name")).to_have_text(["Kuba", "Robot"])
    expect(page.locator(".picture")).to_have_count(25)
    expect(page.locator(".field").nth(0).locator(".judged")).to_have_count(0)
    expect(page.locator(".field").nth(1).locator(".judged")).to_have_count(1)
    assert_usable(page)


def test_remarks_the_explained_end_and_the_records_show(play, open_page):
    program = play(**GAME)
    tv, phone = (open_page(program.address, size) for size in (TV, PHONE))
    for cell, word in enumerate(["kočka", "kiwi", "kos"]):
        expect_round(tv, cell + 1)
        if cell == 2:
            for page in (tv, phone):
                expect(page.locator(".remark")).to_contain_text("Aničk")
                assert_usable(page)
        say(tv, f"Anička: {['savec', 'ovoce', 'pták'][cell]}: {word}")
        expect_owner(tv, cell, "Anička")
    for page in (tv, phone):
        expect(page.locator(".result")).to_contain_text("4 hvězdičky ve")
        expect(page.locator(".honours li")).to_have_count(2)
        expect(page.get_by_label("Anička: 1")).to_be_visible()
        assert_usable(page)
    click(phone, "Rekordy")
    expect(phone.get_by_role("row", name="Anička").get_by_role("cell").nth(2)).to_have_text("7")
    assert_usable(phone)

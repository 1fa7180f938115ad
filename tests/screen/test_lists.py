"""A teacher brings her own words on the page, with no terminal."""

import re

import openpyxl
import pytest
import yaml
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.screen.table import LAPTOP, PHONE
from tests.words.test_office import xlsx
from voice_host._base.textfile import write_text
from voice_host._store.database import Database
from voice_host._store.words import TableWords
from voice_host._words.library import Library, user_lexicons_dir

TOO_SMALL = """() => [...document.querySelectorAll("dialog *")].filter((element) => {
    const box = (element.closest("label") ?? element).getBoundingClientRect();
    const hasText = [...element.childNodes].some((node) => node.data?.trim());
    const isTarget = element.matches("button, input, select, textarea");
    return isTarget && Math.min(box.width, box.height) < 44
        || hasText && parseFloat(getComputedStyle(element).fontSize) < 14
        || box.right > innerWidth;
}).map((element) => element.outerHTML)"""
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def press(page, name, **how):
    button = page.get_by_role("button", name=name, exact=True)
    expect(page.locator(".lists .working:not(:empty)")).to_have_count(0)
    button.click(**how)


def assert_usable(page):
    assert page.evaluate(TOO_SMALL) == []
    found = Axe().run(page, context="dialog", options={"preload": False})
    assert found.violations_count == 0, found.generate_report()


def own_words(category):
    return [entry.name for entry in Library([user_lexicons_dir()]).category(category).entries]


def test_from_a_pasted_list_to_its_board(play, open_page):
    page = open_page(play().address, PHONE)
    press(page, "Vlastní slova")
    page.locator("textarea").fill("1. brumla (malá)\n2. fňukna, kňoura\n3. <img src=x>ťululum")
    press(page, "Ukázat slova")
    expect(page.get_by_label("Název kategorie")).to_be_focused()
    page.keyboard.type("strašidla\n")
    expect(page.locator(".problem")).to_contain_text("Řádek 2: nepoznám")
    assert_usable(page)
    press(page, "Na řádku jsou tvary jednoho hesla")
    expect(page.locator(".chip")).to_have_text(["brumla", "fňukna | kňoura", re.compile("<img")])
    expect(page.locator(".omitted")).to_contain_text("„(malá)“ (řádek 1)")
    page.locator(".chip").last.click()
    assert_usable(page)
    press(page, "Uložit a vytvořit plán", click_count=2)
    expect(page.locator(".preview .sample")).to_have_text(["strašidla"] * 9, use_inner_text=True)
    assert own_words("strašidla") == ["brumla", "fňukna"]
    page.locator("input.name").first.fill("Anna")
    press(page, "Připravit hru")
    expect(page.locator("main.table")).to_contain_text("strašidla")


def test_files_are_dropped_or_picked_kept_and_taken_back(play, open_page):
    write_text(user_lexicons_dir() / "rozbite.yaml", "[")
    page = open_page(play().address, LAPTOP)
    expect(page.get_by_role("alert")).to_contain_text("rozbite.yaml vynechávám")
    # Several times what one message may hold.
    page.evaluate(DROP, ["velký.csv", f"Hračky;poznámka\nkáča;{'x' * 200_000}\nmíč;"])
    expect(page.locator(".chip")).to_have_text(["káča", "míč"])
    press(page, "Zpět")
    data = xlsx(List1=[["Ptáci", "Pomůcky"], ["kos", "kružítko"], ["ptakoještěr", "úhloměr"]])
    file = {"name": "pondělí.xlsx", "mimeType": "application/octet-stream", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)
    press(page, "Přidat do „pták“")
    expect(page.locator(".chip")).to_have_text(["ptakoještěr", "kružítko", "úhloměr"])
    press(page, "Jen uložit")
    page.get_by_role("region", name="Pomůcky").get_by_role("button", name="Slova").click()
    press(page, "Odebrat úhloměr")
    expect(page.locator(".chip")).to_have_text(["kružítko"])
    press(page, "Vrátit")
    with page.expect_download() as download:
        press(page, "Stáhnout vše jako tabulku")
    with download.value.path().open("rb") as saved:
        words = [row[1] for row in openpyxl.load_workbook(saved).active.values]
    assert words[1:] == ["kružítko", "úhloměr", "ptakoještěr"]
    for box in page.get_by_role("checkbox").all():
        box.check()
    press(page, "4×4")
    assert_usable(page)
    press(page, "Vytvořit plán")
    expect(page.locator(".preview .sample")).to_have_count(16)


@pytest.fixture
def taught():
    with Database.open() as database:
        database.run("INSERT INTO games VALUES (1, 'other', '2026-01-01', '{}')")
        for category, word in [("savec", "jednorožec"), ("savec", "sněžný muž"), ("naši", "Pepa")]:
            TableWords(database).add(category, word, game=1, round_=1)


def test_the_tables_words_are_removed_and_exported(taught, play, open_page):
    page = open_page(play().address, PHONE)
    press(page, "Vlastní slova")
    press(page, "Slova od stolu")
    press(page, "jednorožec")
    press(page, "Odebrat vyřazená", click_count=2)
    expect(page.locator(".chip")).to_have_text(["sněžný muž", "Pepa"])
    assert_usable(page)
    with page.expect_download() as download:
        press(page, "Stáhnout pro autory hry")
    [lexicon] = yaml.safe_load_all(download.value.path().read_bytes())
    assert (lexicon["name"], lexicon["entries"]) == ("savec", ["sněžný muž"])

import pytest

from tests.zarihvozd.tables import box, forest
from voice_host._base.errors import UserError
from voice_host._zarihvozd.files.box import load_box

FOREST = forest("""
    HHTOO
    TCTPO
    PTW.P
    TWTHT
    P.TTW
""")


def wish(name):
    [card] = box().chosen([name]).values()
    return card.wish


def own_box(tmp_path, text):
    (tmp_path / "box.yaml").write_text(text, encoding="utf-8")
    return load_box(tmp_path / "box.yaml")


POINTS = {
    "Ve stínu": 2 + 4 + 4,
    "Ve dvou": 10 + 2,
    "Vyhlídka": 3 + 3 + 4,
    "Pestrá společnost": 4 + 4 + 4,
    "Souhvězdí": 13,
    "Lucerny": 4 * 3,
    "Samotářky": 1 + 5 + 1 + 5,
    "Daleko od kočky": 2 + 2 + 4 + 4,
    "Záhony": 2 + 8 + 2,
    "Kočičí dvůr": 3 * 5,
    "Na dohled": 5 + 5 + 7,
    "Šikmá kouzla": 3 * 4 + 3 + 3 + 1,
    "Hluboký hvozd": 5,
    "Aleje": 3 * 2,
    "Remízky": 4 * 3,
}


@pytest.mark.parametrize("name", [c.wish.name for cards in box().decks.values() for c in cards])
def test_each_card_scores_as_its_text_says(name):
    assert wish(name).score(FOREST) == POINTS[name]


@pytest.mark.parametrize(
    ("name", "allowed"),
    [
        ("Kočičí dvůr", "..... .WWW. .WCW. .WWW. ....."),
        ("Na dohled", "..W.. ..W.. WWCWW ..W.. ..W.."),
        ("Šikmá kouzla", "W...W .W.W. ..C.. .W.W. W...W"),
    ],
)
def test_each_hat_card_limits_placement(name, allowed):
    full = forest("WWWWW WWWWW WWCWW WWWWW WWWWW")
    cells = {cell for cell in full.cells_of("W") if wish(name).allows(cell, full)}
    assert cells == forest(allowed).cells_of("W")


@pytest.mark.parametrize(
    ("deck", "score", "points"),
    [
        ("pumpkin", "{per: cluster, points: {2: 9}}", 9),
        ("tree", "{per: run, points: {2: 1, 3: 10}}", 10 + 4 * 1),
        ("pumpkin", "{per: column, points: {2: 4}}", 4),
        ("pumpkin", "{per: forest, points: {4: 20, 5: 0}}", 20),
        ("orb", "{per: group, count: [pumpkin, hat], where: sides, points: 3}", 6),
        ("heart", "{per: tile, points: -2, if: {count: distance, max: 2}}", -4),
        (
            "heart",
            "{per: group, points: 1, if: [{min: 2}, {count: cat, where: column, min: 1}]}",
            2,
        ),
        ("hat", "{per: tile, count: wisp, where: row, points: 1, best: yes}", 2),
        ("hat", "{per: forest, count: orb, where: forest, points: 1}", 3),
    ],
)
def test_the_vocabulary_of_an_own_card(tmp_path, deck, score, points):
    own = own_box(tmp_path, f"wishes:\n  {deck}:\n    - {{name: Má, text: Text, score: {score}}}")
    assert [card.wish.score(FOREST) for card in own.decks[deck]] == [points]


def test_an_own_file_replaces_only_what_it_gives(tmp_path):
    own = own_box(tmp_path, "bonus: [1, 2, 3]\ncat_is_tree: no")
    assert (own.bonus, own.shapes, own.tiles) == ((1, 2, 3), box().shapes, box().tiles)
    assert own.decks["tree"][0].wish.score(FOREST) == 3


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("score: {per: tyle, points: 1}", "per: „tyle“ neznám"),
        ("score: {per: tile, point: 1}", "Nemysleli jste „points“"),
        ("score: {per: tile}", "chybí klíč „points“"),
        ("score: {per: tile, points: hodně}", "čekám číslo"),
        ("score: {per: tile, points: [1, 2]}", "tabulku"),
        ("score: {per: tile, points: {1:2}}", "čekám číslo"),
        ("score: {per: tile, count: tree, points: 1}", "chybí klíč „where“"),
        ("score: {per: tile, where: row, points: 1}", "chybí klíč „count“"),
        ("score: {per: tile, count: distance, where: row, points: 1}", "vždy od kočky"),
        ("score: {per: tile, points: 1, if: {count: distance}}", "„min“ nebo „max“"),
        ("score: {per: tile, points: 1, if: {min: 3, max: 2}}", "od 3 do"),
        ("score: []", "chybí hodnota"),
        (
            "placement: {text: Ne, if: {min: 1}}\n      score: {per: tile, points: 1}",
            "jen čaroklob",
        ),
    ],
)
def test_a_malformed_card_is_named_with_its_line(tmp_path, line, problem):
    with pytest.raises(UserError, match=rf"box\.yaml:5: karta „Moje“.*{problem}"):
        own_box(tmp_path, f"wishes:\n  orb:\n    - name: Moje\n      text: Text\n      {line}")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "prázdný"),
        ("format: 2\nnovelty: 1", "novější verzi"),
        ("bonus: [1, 2]", "tři čísla"),
        ("tiles: {heart: 9, orb: 9, pumpkin: 9, hat: 9}", "potřebují 152"),
        ("shapes: {domino: [XX]}", "má být 8"),
        ("shapes: {šikmý: [X., .X]}", "dotýkat stranami"),
        ("wishes: {orb: []}", "balíček je prázdný"),
        ("wishes: {orbs: []}", "Nemysleli jste „orb“"),
        ("wishes: {orb: [{name: Aleje, text: T, score: {per: tile, points: 1}}]}", "stejně se"),
    ],
)
def test_a_malformed_box_is_refused(tmp_path, text, problem):
    with pytest.raises(UserError, match=problem):
        own_box(tmp_path, text)

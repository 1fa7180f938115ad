"""What the shipped lexicons promise."""

import pytest

from voice_host._base.document import load
from voice_host._base.paths import configs_dir, lexicons_dir
from voice_host._base.textfile import read_text
from voice_host._words.library import Library
from voice_host._words.resolve import resolve

# Names in one group may share right answers: a herring is a fish and a dish.
GROUPS = [
    "zvíře, savec, pták, ryba, hmyz",
    "rostlina, strom, květina, houba, ovoce, zelenina",
    "jídlo, nápoj, ovoce, zelenina, houba",
    "jídlo, zvíře, ryba",
    "jídlo, rostlina, strom",
    "stát, hlavní město",
    "hlavní město, české město",
    "mužské jméno, ženské jméno, křestní jméno",
    *("řeka", "barva", "povolání", "sport", "hudební nástroj", "oblečení", "nábytek", "nářadí"),
    *("část těla", "dopravní prostředek", "značka auta", "chemický prvek"),
]
SOURCES = ("CLDR", "mimesis", "Faker", "faker-js")
NAMED = sorted({name for group in GROUPS for name in group.split(", ")})


@pytest.fixture(scope="module")
def library():
    return Library.shipped()


@pytest.fixture(scope="module")
def general(library):
    return [library.category(lexicon.name) for lexicon in library.catalogue() if lexicon.general]


def test_the_box_is_full(library, general):
    assert len(general) == 132
    assert len(NAMED) == 31 and set(NAMED) <= {category.name for category in general}
    assert sum(len(lexicon.entries) for lexicon in library.catalogue()) >= 25_000
    assert [x.name for x in library.catalogue() if len(library.category(x.name).entries) < 20] == []


def test_most_general_fields_have_two_answers_for_most_faces(general):
    faces = [
        f.split() for f in load(configs_dir() / "die.yaml").required("faces").texts() if f != "*"
    ]

    def answerable(category):
        answers = [
            {e.key for x in face for _, e in category.by_letter.get(x, [])} for face in faces
        ]
        return sum(len(found) >= 2 for found in answers)

    assert sum(len(c.entries) >= 80 and answerable(c) > len(faces) / 2 for c in general) >= 110


@pytest.mark.parametrize("name", NAMED)
def test_a_named_category_refuses_other_categories_words(library, name):
    related = {n for group in GROUPS if name in group.split(", ") for n in group.split(", ")}
    others = {e.name for other in set(NAMED) - related for e in library.category(other).entries}
    field = {0: library.category(name)}
    accepted = sorted(word for word in others if resolve(word, field))
    assert len(accepted) < len(others) / 100, accepted


@pytest.mark.parametrize(
    ("name", "members", "easily_forgotten"),
    [
        ("chemický prvek", 118, "oganesson, tennessin, praseodym, ytterbium"),
        ("stát", 195, "Jižní Súdán, Palau, Svatý Tomáš a Princův ostrov, Vatikán, Východní Timor"),
        ("hlavní město", 195, "Džuba, Ngerulmud, Funafuti, Gitega, Neipyijto"),
        ("stát USA", 50, "Delaware, Rhode Island, Západní Virginie, Wyoming"),
    ],
)
def test_closed_sets_are_complete(library, name, members, easily_forgotten):
    category = library.category(name)
    assert len(category.entries) >= members
    assert [w for w in easily_forgotten.split(", ") if not resolve(w, {0: category})] == []


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("zvíře", "pták, ryba, brouk, had, šelma, mládě, samice, hříbě, klisna, hřebec, lvice"),
        ("pták", "dravec, drůbež, kohout, kvočna, housátko"),
        ("rostlina", "strom, keř, tráva, plevel, obilí, pokojová rostlina"),
        ("ovoce", "citrus, peckovice, lesní plody"),
        ("zelenina", "luštěnina, kořenová zelenina"),
        ("jídlo", "polévka, příloha, uzenina, pečivo"),
    ],
)
def test_general_words_and_those_for_sex_and_young_count(library, name, words):
    field = {0: library.category(name)}
    assert [word for word in words.split(", ") if not resolve(word, field)] == []


def test_there_are_no_more_elements_than_nature_has(library):
    assert len(library.category("chemický prvek").entries) == 118


def test_every_file_is_credited(library):
    notices = read_text(lexicons_dir() / "NOTICE.txt")
    for path in library.paths():
        root = load(path)
        source, licence = root.required("source").text(), root.required("licence").text()
        assert set(licence.split(" AND ")) <= {"MIT", "Unicode-3.0"}, path
        assert ("CLDR" in source) == ("Unicode-3.0" in licence), path
        assert all(name in notices for name in SOURCES if name in source)


@pytest.mark.parametrize(
    ("name", "members", "strangers"),
    [
        ("zvíře", "nezmar", "bičíkovec, měňavka, houba"),
        ("příbuzný", "švagr", "ženich, nevěsta, snoubenec"),
        ("osobnost 19. století", "Palacký, Němcová", "Hemingway, Gottwald, Chaplin"),
        ("část těla", "noha, pravice", "pravá noha, levé oko"),
        ("strom", "vrba", "rododendron, zimostráz"),
        ("pohádková postava", "Hajaja, Edudant, Mimoni, mlynář", "Napoleon"),
        ("biblická postava", "Hospodin, Pontius Pilát, marnotratný syn", "Zeus"),
        ("seriál nebo pořad", "Kukačky, Pojišťovna štěstí, Krok za krokem", "Pelíšky"),
        ("zimní věc", "sněžné dělo, skipas, krb, lyžování", "plavky"),
        ("co létá", "brhlík, otakárek", "tučňák, pštros"),
    ],
)
def test_a_category_knows_its_members_from_strangers(library, name, members, strangers):
    field = {0: library.category(name)}
    assert [word for word in members.split(", ") if not resolve(word, field)] == []
    assert [word for word in strangers.split(", ") if resolve(word, field)] == []

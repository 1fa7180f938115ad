from concurrent.futures import ThreadPoolExecutor

import pytest

from voice_host._base.document import Node, parse
from voice_host._base.errors import UserError
from voice_host._words.category import Category, parse_categories
from voice_host._words.entry import parse_entry
from voice_host._words.grammar import dictionary, is_adjective
from voice_host._words.heard import spread
from voice_host._words.resolve import resolve
from voice_host._words.used import UsedWords
from voice_host._zahour.rules.die import Face
from voice_host._zahour.rules.validator import Validator


def entry(text):
    return parse_entry(Node(text, "test"))


def category(*entries, language="cs"):
    return Category("test", map(entry, entries), language)


def found(word, *entries, language="cs"):
    result = resolve(word, {0: category(*entries, language=language)})
    return result[0].name if result else None


@pytest.mark.parametrize(
    "pair",
    [
        *("KOČKA:kočka", "kun:kůň", "kočky:kočka", "kocky:kočka", "kone:kůň", "koček:kočka"),
        *("psi:pes", "kosi:kos", "vlci:vlk", "papoušci:papoušek", "kapra:kapr", "oči:oko"),
        *("kuřata:kuře", "jablka:jablko", "kola:kolo", "děti:dítě", "Prahu:Praha"),
        *("žlutý:žlutá", "hodná:hodný", "lední medvědi:lední medvěd", "běhá:běhat"),
        *("želvička:želva", "medvědice:medvěd", "krokodíl:krokodýl", "velbluod:velbloud"),
        # plurals that the dictionary lacks
        *("šupiny:šupina", "rolničky:rolnička", "zvonečky:zvoneček", "rejsci:rejsek"),
        *("tesaříci:tesařík", "gekoni:gekon"),
        # the other order
        *("kleště štípací:štípací kleště", "štípací kleště:kleště štípací"),
        *("kleste štípací:štípací kleště", "medvědi lední:lední medvěd"),
    ],
)
def test_a_word_finds_its_entry(pair):
    word, name = pair.split(":")
    assert found(word, name) == name


@pytest.mark.parametrize(
    "pair",
    [
        *("kosa:kos", "fenka:fenek", "husa:Hus", "sekt:sekta", "tablet:tableta", "luk:louka"),
        *("informatik:informatika", "fyzika:fyzik", "kladivoun:kladivo", "trafikant:trafika"),
        *("Jana:Jan", "Marcel:Marcela", "Radomíra:Radomír", "Chrudimka:Chrudim", "Řek:řeka"),
        *("neklidný:klidný", "bruslení:bruslit", "golem:gól"),
        # a real word, a short one, a first letter, two slips
        *(
            "kopa:koza",
            "meduňka:meruňka",
            "kopřiva:kopřivka",
            "žyrfa:žirafa",
            "grokodýl:krokodýl",
            "krokudíl:krokodýl",
        ),
        *("chameleon:cameleon", "?:kočka"),
        *("Andrey:Andrea", "Rossini:Rossin", "kanky:kanek"),
        *("Vary Karlovy:Karlovy Vary", "republika Česká:Česká republika"),
        *("oštěpem házení:házení oštěpem", "koulí vrh:vrh koulí", "dog hot:hot dog"),
    ],
)
def test_one_word_is_not_another(pair):
    assert found(*pair.split(":")) is None


def test_an_exact_entry_comes_first_in_any_category():
    fields = {"tools": category("pás"), "papers": category("pas")}
    assert list(resolve("pas", fields)) == ["papers"]
    assert found("kocour", "kočka | kocour", "kocour") == "kocour"


def test_two_answers_in_a_row_are_not_one_in_the_other_order():
    assert found("kontrolor účetní", "účetní kontrolor", "kontrolor", "účetní") is None


def test_a_choice_and_its_answer_are_not_one_in_the_other_order():
    fields = {0: Category("barva", [entry("tělová barva")])}
    assert resolve("barva tělová", fields) == {}


@pytest.mark.parametrize(("letter", "counts"), [("K", True), ("S", False)])
def test_the_order_said_must_start_with_the_letter(letter, counts):
    fields = {0: category("štípací kleště")}
    validator = Validator(Face((letter,)), fields, {}, UsedWords([], []))
    (token,) = validator.tokens(spread("kleště štípací", 0, 1, "Anna"))
    assert (bool(token.entries), token.talk) == (counts, not counts)


def test_english_is_inflected_as_english():
    assert found("mice", "mouse", language="en") == "mouse"


def test_adjectives():
    assert [is_adjective(word) for word in ("růžový", "větší", "kočka")] == [True, True, False]


def test_an_entry_is_written_as_it_is_read():
    text = "Česko | Czechia [čekija, čechija]"
    assert entry(text).forms[1].sounds == ("čekija", "čechija")
    assert str(entry(text)) == text
    with pytest.raises(UserError, match="bez písmen"):
        entry("kočka |")


def test_entries_with_one_headword_merge():
    (merged,) = category("Chile", "chile [čile] | Chilská republika").entries
    assert str(merged) == "Chile [čile] | Chilská republika"


def test_categories_of_a_game_file():
    text = "a: [no, 007]\nb: []\nc: {language: en, entries: [cat]}"
    data = {name: c.to_data() for name, c in parse_categories(parse(text, "game")).items()}
    assert data == {"a": ["no", "007"], "b": [], "c": {"language": "en", "entries": ["cat"]}}


@pytest.mark.parametrize(
    ("won", "word", "is_used"),
    [
        ("kočka | kocour", "kocour", True),
        ("kočka", "kočky", True),
        ("pes", "pejsek", True),
        ("jitrocel větší", "jitrocel", True),
        ("jitrocel větší", "jitrocel kopinatý", False),
        ("jitrocel kopinatý", "kopinatý jitrocel", True),
        ("kopinatý jitrocel", "jitrocel kopinatý", True),
        ("štípací kleště", "kleště štípací", True),
        ("rolnička", "rolničky", True),
        ("pas", "pás", False),
        ("kos", "kosa", False),
    ],
)
def test_used_words(won, word, is_used):
    field = category("pes | pejsek", "pás", "jitrocel kopinatý")
    used = UsedWords([entry(won)], [field])
    assert used.holds(word, resolve(word, {0: field}).values()) == is_used


def test_a_dictionary_is_loaded_once_however_it_is_asked_for():
    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(dictionary, ["en", "en"])
    assert one is other
    assert dictionary() is dictionary("cs")

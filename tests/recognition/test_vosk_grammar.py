"""The guard against talk, on decodes such as a Czech model would give."""

import pytest

from voice_host._recognition.protocol import Phrase, Role, Vocabulary
from voice_host._recognition.vosk_grammar import Grammar, Word

ANSWERS = ["kočka", "kůň", "koza", "Karlovy Vary", "kakadu", "kosman zakrslý"]
VOCABULARY = Vocabulary(
    (
        Phrase("Chile", Role.ANSWER, sounds=("čile",)),
        *(Phrase(text, Role.ANSWER) for text in ANSWERS),
        Phrase("ne", Role.COMMAND),
        Phrase("a", Role.LINK),
    )
)
KNOWN = {"kočka", "kůň", "koza", "karlovy", "vary", "zakrslý", "čile", "ne", "a"}


def decode(text):
    """A second a word. "_" is silence, "+" joins words within a second, "?" is a weak word."""
    words = []
    for second, slot in enumerate(text.split()):
        parts = slot.split("+")
        for n, part in enumerate(parts):
            start, end = second + n / len(parts), second + (n + 1) / len(parts)
            words.append(Word(part.rstrip("?"), start, end, 0.5 if "?" in part else 1.0))
    return [word for word in words if word.text != "_"]


@pytest.mark.parametrize(
    ("bound", "free", "heard"),
    [
        ("kočka", "kočka", "kočka"),
        ("kočka a kůň", "kočka a kůň", "kočka|a|kůň"),
        ("karlovy vary", "karlovi vary", "Karlovy Vary"),
        ("čile", "čile", "Chile"),
        ("kočka", "koč+ka", "kočka"),
        ("kočka?", "kočka", "kočka?"),
        ("koza", "kosa", "koza?"),
        ("kočka", "polévka", "polévka?"),
        ("kočka", "_", ""),
        ("[unk]", "[unk]", ""),
        ("_", "kolibřík", "kolibřík?"),
        ("kočka koza", "kočka krysa", "kočka|krysa?"),
        ("vary", "vary", "vary?"),
        ("kočka a koza ne", "kočka už přece byla", "kočka?|už?|přece?|byla?"),
        ("kůň koza vary", "kůň tady vyhrál", "kůň?|tady?|vyhrál?"),
        ("ne ne", "ne ne", "ne|ne"),
        ("ne a", "ne já", "ne?|já?"),
        ("koza", "kaka+du", "kakadu?"),
        ("kůň koza zakrslý", "kůň kos+man zakrslý", "kůň|kosman zakrslý?"),
    ],
)
def test_a_phrase_is_believed_as_far_as_the_free_decode_agrees(bound, free, heard):
    words = Grammar(VOCABULARY, KNOWN.__contains__).heard(decode(bound), decode(free))
    assert "|".join(word.text + "?" * word.doubtful for word in words) == heard


def test_the_grammar_holds_only_whole_phrases_that_the_model_knows():
    sentences = Grammar(VOCABULARY, KNOWN.__contains__).sentences
    assert sorted(sentences) == ["a", "karlovy vary", "koza", "kočka", "kůň", "ne", "čile"]


def test_unk_is_used_if_the_model_has_it_but_never_alone():
    is_known = (KNOWN | {"[unk]"}).__contains__
    assert "[unk]" in Grammar(VOCABULARY, is_known).sentences
    assert Grammar(Vocabulary(()), is_known).sentences == []


def test_a_spelling_beats_another_phrases_sound():
    vocabulary = Vocabulary((*VOCABULARY.phrases, Phrase("čile", Role.ANSWER)))
    (word,) = Grammar(vocabulary, KNOWN.__contains__).heard(decode("čile"), decode("čile"))
    assert word.text == "čile"

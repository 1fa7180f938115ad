import numpy as np
import pytest

from voice_host._audio.activity import Segment
from voice_host._recognition.parakeet.judge import with_odds
from voice_host._recognition.parakeet.second_opinion import combined, is_wanted
from voice_host._recognition.protocol import Phrase, Role
from voice_host._recognition.words import Context, Word


def answer(text, odds, start=1.0):
    return with_odds(Word(text, Phrase(text, Role.ANSWER), start=start, end=start + 0.7), odds)


def free(text):
    return Word(text, odds=3.0, start=1.0, end=1.7)


@pytest.mark.parametrize(
    ("parakeets", "whispers", "accepted"),
    [
        ([answer("Irsko", -1)], [answer("Irsko", 3)], ["Irsko"]),
        ([answer("Irsko", 5, start=2)], [answer("Island", 4)], ["Island", "Irsko"]),
        ([free("krokodýročka")], [answer("krokodýl", 4)], ["krokodýl"]),
        (
            [Word("je", Phrase("je", Role.LINK), odds=0.5, start=1, end=1.7)],
            [answer("pět", 2)],
            ["pět"],
        ),
        ([free("nula")], [answer("Nola", 6)], []),
        ([answer("Salvador", 4)], [answer("salvátor", 6)], ["Salvador"]),
        ([], [answer("Osam", 2)], []),
    ],
)
def test_whisper_confirms_and_adds_but_overrules_no_real_word(parakeets, whispers, accepted):
    assert [word.text for word in combined(parakeets, whispers) if not word.doubtful] == accepted


def test_a_word_that_only_whisper_heard_puts_nobody_out():
    assert [word.shaky for word in combined([], [answer("Island", 15)])] == [True]


@pytest.mark.parametrize(
    ("words", "seconds", "wanted"),
    [
        ([answer("Irsko", 5)], 0.8, False),
        ([answer("Irsko", -1)], 0.8, True),
        ([answer("Irsko", 5)], 3.0, True),
        ([free("to"), free("je"), free("xyz")], 3.0, False),
    ],
)
def test_whisper_is_spared_clear_words_and_talk(words, seconds, wanted):
    segment = Segment(0.7, 1.0, 1.0 + seconds, np.zeros(1, np.float32))
    assert is_wanted(words, segment, Context()) is wanted

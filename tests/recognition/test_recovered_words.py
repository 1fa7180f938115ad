"""An answer that only Whisper's free transcript holds."""

import numpy as np
import pytest

from voice_host._recognition.lists import Lists
from voice_host._recognition.protocol import Phrase, Role
from voice_host._recognition.sounding import Sounding
from voice_host._recognition.whisper.grammar import Alphabet, Grammar
from voice_host._recognition.whisper.judge import _free_word
from voice_host._recognition.whisper.readings import Piece
from voice_host._recognition.words import Word
from voice_host._words.heard import HeardWord

CAT = Phrase("kočka", Role.ANSWER, fields=frozenset({"zvíře"}))
CUBA = Phrase("Kuba", Role.ANSWER, fields=frozenset({"stát"}))


@pytest.mark.parametrize(("speaker", "doubted"), [("Anna", True), ("Bořek", False)])
def test_it_is_checked_against_its_own_speakers_list(speaker, doubted):
    lists = Lists().after(Word("kočka", CAT, False), HeardWord("kočka", 1, 1.5, "Anna"))
    alphabet = Alphabet([b".", b",", b"!", b"?", b"...", b"-", b"'"])
    grammar = Grammar(Sounding([CAT, CUBA]), alphabet)
    word, _ = _free_word(Piece("kuba", "kuba", -0.5, 0, np.zeros((1, 1))), grammar, lists.context())
    assert not word.doubtful
    assert lists.is_unfair(word, HeardWord("Kuba", 2, 2.5, speaker)) is doubted

import pytest

from voice_host._recognition.lists import Lists
from voice_host._recognition.protocol import Phrase, Role
from voice_host._recognition.words import Word
from voice_host._words.heard import HeardWord

CAT = Phrase("kočka", Role.ANSWER, fields=frozenset({"zvíře"}))
GOAT = Phrase("koza", Role.ANSWER, fields=frozenset({"zvíře"}))
CUBA = Phrase("Kuba", Role.ANSWER, fields=frozenset({"stát"}))
USED = Phrase("kapr", Role.USED)


def said(phrase, speaker, shaky=True, unsure=False, doubtful=False):
    word = Word(phrase.text, phrase, doubtful, shaky, contested=shaky)
    return word, HeardWord(phrase.text, 1.0, 1.5, speaker, doubtful, unsure)


@pytest.mark.parametrize(
    ("first", "second", "unfair"),
    [
        (said(CAT, "Anna"), said(GOAT, "Anna"), False),
        (said(CAT, "Anna", shaky=False), said(CUBA, "Anna"), True),
        (said(CAT, "Anna"), said(CUBA, "Anna", shaky=False), True),
        (said(CAT, "Anna", shaky=False), said(CUBA, "Anna", shaky=False), False),
        (said(CAT, "Anna"), said(CAT, "Anna"), True),
        (said(CAT, None), said(CUBA, None), True),
        (said(CAT, "Anna", doubtful=True), said(CUBA, "Anna"), False),
        (said(CAT, "Anna"), said(CUBA, "Bořek"), False),
        (said(CAT, "Anna"), said(CAT, "Bořek"), False),
        (said(CAT, "Anna"), said(USED, "Bořek"), True),
        (said(CAT, "Anna"), said(CUBA, "Bořek", unsure=True), True),
        (said(CAT, "Anna", unsure=True), said(CUBA, "Bořek"), True),
    ],
)
def test_a_weak_word_is_doubted_only_where_it_would_put_its_speaker_out(first, second, unfair):
    assert Lists().after(*first).is_unfair(*second) is unfair


def test_tied_players_each_go_on_with_their_own_list():
    lists = Lists().after(*said(CAT, "Anna")).after(*said(CUBA, "Bořek"))
    assert not lists.is_unfair(*said(GOAT, "Anna"))
    assert lists.is_unfair(*said(GOAT, "Bořek"))


def test_a_list_and_its_holder_lapse():
    lists = Lists().after(*said(CAT, "Anna"))
    assert (lists.holder(4), lists.holder(5)) == ("Anna", None)
    assert lists.at(7).context().expects(GOAT)
    assert not lists.at(9).context().expects(GOAT)

import subprocess
import sys

import pytest

from voice_host._words.commonness import commonest, is_everyday, zipf


def test_words_rank_as_people_know_them():
    assert zipf("Kočka") > zipf("klokan") > zipf("plejtvák") > zipf("bičíkovec") == 0
    assert zipf("kapr") > zipf("kapr obecný") > zipf("kapr xqzw") == zipf("?") == 0
    assert zipf("squirrel", "en") > zipf("squirrel")


@pytest.mark.parametrize("word", ["mrkev", "hrábě", "Česká republika"])
def test_everyday_words(word):
    assert is_everyday(word)


@pytest.mark.parametrize("word", ["kudu", "ytterbium", "lejsek šedý"])
def test_rare_words(word):
    assert not is_everyday(word)


def test_the_commonest_words_come_first_and_are_made_of_letters():
    words = commonest(2000)
    assert words.index("je") < words.index("chci")
    assert all(map(str.isalpha, words))


def test_the_counts_load_only_when_asked():
    code = "import sys, voice_host._zahour.rules.referee; sys.exit('wordfreq' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0

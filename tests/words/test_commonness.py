import subprocess
import sys

import pytest

from voice_host._words.commonness import common_words, is_everyday, zipf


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


def test_common_words_follow_the_letters_of_the_die():
    words = common_words("C", 50)
    assert len(words) == 50 and {"co", "čas"} <= set(words) and "chci" not in words
    assert "chci" in common_words("CH", 10)


def test_the_counts_load_only_when_asked():
    code = "import sys, voice_host._zahour.rules.referee; sys.exit('wordfreq' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0

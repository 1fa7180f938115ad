import pytest

from tests.zahour.games import game
from tests.zahour.referees import referee_for
from voice_host._recognition.protocol import Role
from voice_host._zahour.play.vocabulary import round_phrases
from voice_host._zahour.rules.die import Face
from voice_host._zahour.rules.referee import Referee


@pytest.mark.parametrize("face", ["S", "*"])
def test_a_used_word_is_no_answer_in_any_of_its_forms(face):
    def answers(referee):
        phrases = round_phrases(referee, Face.parse(face))
        return {phrase.text for phrase in phrases if phrase.role is Role.ANSWER}

    fresh = referee_for(game())
    later = Referee(referee_for(game(used=["sýkora"])).state, fresh.categories)
    assert {"sýkora", "sýkorka", "sova"} <= answers(fresh)
    assert {"sýkora", "sýkorka", "sova"} & answers(later) == {"sova"}

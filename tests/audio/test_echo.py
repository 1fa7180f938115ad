import numpy as np
import pytest

from tests.room import silence, speech
from voice_host._audio.echo import echo_seconds

LINE = "Anna získává pole hlavní město."


def heard(played, *echoes):
    """What a noisy microphone has caught by the time the line ends."""
    sound = np.random.default_rng(0).normal(0, 0.01, len(played))
    for lag, volume in echoes:
        sound += volume * np.concatenate([silence(lag), played])[: len(played)]
    return sound


@pytest.mark.parametrize("echoes", [[(0.05, 0.5)], [(0.5, 0.1)], [(0.02, 0.5), (0.6, 0.4)]])
def test_the_wait_covers_the_latest_echo_and_little_more(echoes):
    lag = echoes[-1][0]
    assert lag + 0.1 < echo_seconds(speech(LINE), heard(speech(LINE), *echoes)) < lag + 0.3


def test_nothing_is_claimed_with_headphones_or_from_a_short_line():
    assert echo_seconds(speech(LINE), heard(speech(LINE))) is None
    assert echo_seconds(speech("Čas."), heard(speech("Čas."), (0.0, 0.5))) is None

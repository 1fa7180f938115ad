"""The voice detector, and the spelling of sounds."""

from itertools import pairwise

import numpy as np
import pytest

from tests.czech_voices import MAN, WOMAN, said, sound
from voice_host._audio.activity import Segmenter
from voice_host._audio.files import resampled
from voice_host._audio.playback import TICK
from voice_host._audio.sound import RATE
from voice_host._recognition.sounds import sound_key, sound_keys

TALK = "včera jsme byli u babičky na zahradě a trhali jsme tam jablka"


def segments(*parts, under=0):
    samples = sound(*parts)
    samples = samples + np.random.default_rng(0).normal(0, 3e-4, len(samples))
    samples += np.resize(under, len(samples))
    return Segmenter(by_pitch=True).feed(samples.astype(np.float32))


def test_a_tick_neither_starts_a_word_nor_prolongs_it():
    tick, word = resampled(TICK, 48_000, RATE), said("malina", WOMAN)
    (segment,) = segments(1.0, tick, 0.15, word, 0.15, tick, 1.0)
    start = 1.15 + len(tick) / RATE
    expected = (start, start + len(word) / RATE)
    assert (segment.start, segment.end) == pytest.approx(expected, abs=0.08)


def test_endless_talk_is_cut_into_pieces_that_lose_nothing():
    talk = np.tile(said(TALK, MAN), 2)
    pieces = segments(0.5, talk, 1.0)
    assert max(piece.end - piece.start for piece in pieces) <= 4.1
    assert all(0 <= after.start - before.end < 0.4 for before, after in pairwise(pieces))
    assert [piece.continues for piece in pieces] == [False] + [True] * (len(pieces) - 1)
    assert pieces[-1].end == pytest.approx(0.5 + len(talk) / RATE, abs=0.15)


def test_a_long_list_in_one_breath_is_kept_whole():
    words = said("jahoda žirafa sluníčko medvěd houpačka zelí růže čokoláda malina", MAN)
    pieces = segments(0.5, words, 1.0)
    assert sum(piece.end - piece.start for piece in pieces) > len(words) / RATE - 0.3


def test_an_answer_over_a_television_is_a_segment_of_its_own():
    word = said("malina", WOMAN)
    found = segments(5.0, word, 2.0, under=0.1 * said(TALK, MAN))
    expected = pytest.approx((5.0, 5.0 + len(word) / RATE), abs=0.2)
    assert expected in [(segment.start, segment.end) for segment in found]


@pytest.mark.parametrize(
    ("entry", "heard"),
    [
        ("Švýcarsko", "švicarsko"),
        ("Mexiko", "Meksiko"),
        ("Island", "Islant"),
        ("Guatemala", "Gvatemala"),
        ("kresba", "krezba"),
        ("Nový Zéland", "novýzéland"),
        ("dvacet jedna", "21"),
    ],
)
def test_spellings_of_one_sound_share_a_key(entry, heard):
    assert sound_key(heard) in sound_keys(entry)


@pytest.mark.parametrize(("entry", "heard"), [("koza", "kosa"), ("pes", "bez"), ("řeka", "reka")])
def test_different_sounds_do_not(entry, heard):
    assert sound_key(heard) not in sound_keys(entry)

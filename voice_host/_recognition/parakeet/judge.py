"""Decides of each word whether it is accepted, doubted, or left as it was spelled."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host._audio.activity import Segment
from voice_host._audio.sound import RATE
from voice_host._recognition.parakeet.encoder import FRAME
from voice_host._recognition.parakeet.evidence import Piece, Reading, evidence
from voice_host._recognition.protocol import Phrase, Role
from voice_host._recognition.sounding import Sounding
from voice_host._recognition.sounds import is_laughter, sound_key
from voice_host._recognition.timing import placed
from voice_host._recognition.words import Word
from voice_host._words.grammar import base_forms

# The logarithm of the odds that a word needs.
_ACCEPTED = 0.0
_COMMAND = 1.0
_INFLECTED = 1.5  # a form of an answer that the vocabulary does not list: "kočičku"
_MISTAKE = 3.0  # a mishearing must not put a player out
_WORTH_ASKING = -1.5  # against there being no word at all

# Seconds. Further from the first and last token, the sound is a laugh or a clatter.
_BEFORE_WORD = 0.4
_AFTER_WORD = 0.6

_ONE_LETTER_WORDS = "aikosuvz"


def judge(readings: Sequence[Reading], segment: Segment, sounding: Sounding) -> list[Word]:
    best = next((reading for reading in readings if reading.pieces), None)
    if best is None or best.merit - readings[0].merit < _WORTH_ASKING:
        return []
    pieces = [piece for piece in best.pieces if not _is_no_word(piece)]
    if not pieces:
        return []
    words = [_word(each, best, readings, sounding) for each in pieces]
    looks = [
        (first * FRAME / RATE, last * FRAME / RATE) for first, last in (p.frames for p in pieces)
    ]
    start = max(segment.start, segment.offset + looks[0][0] - _BEFORE_WORD)
    end = min(segment.end, segment.offset + looks[-1][1] + _AFTER_WORD)
    return placed(words, looks, replace(segment, start=start, end=end) if start < end else segment)


def with_odds(word: Word, odds: float) -> Word:
    needed = _COMMAND if word.phrase and word.phrase.role is Role.COMMAND else _ACCEPTED
    return replace(word, doubtful=odds < needed, shaky=odds < _MISTAKE, odds=odds)


def _is_no_word(piece: Piece) -> bool:
    """Laughter, or a stray consonant, which would make a sentence of the answer beside it."""
    if not piece.phrase and len(piece.spelling) == 1 and piece.spelling not in _ONE_LETTER_WORDS:
        return True
    return is_laughter(piece.key) and (not piece.phrase or piece.phrase.role is Role.LINK)


def _word(piece: Piece, reading: Reading, readings: Sequence[Reading], sounding: Sounding) -> Word:
    odds = evidence(piece, reading, readings)
    if not piece.phrase:
        if odds >= _INFLECTED and (answer := _inflected_answer(piece.spelling, sounding)):
            return Word(piece.spelling, answer, doubtful=False, contested=True, odds=odds)
        return Word(piece.spelling, odds=odds)
    rivals = [each for each in readings if each.answers() >= reading.answers()]
    contested = piece.has_twin or evidence(piece, reading, rivals) < _MISTAKE
    word = Word(piece.phrase.text, piece.phrase, contested=contested)
    return with_odds(word, odds)


def _inflected_answer(spelling: str, sounding: Sounding) -> Phrase | None:
    for base in base_forms(spelling):
        for phrase in sounding.phrases(sound_key(base)):
            if phrase.role is Role.ANSWER and phrase.text.lower() == base.lower():
                return phrase
    return None

"""Decides of each word whether it is accepted, doubted, or left as it was spelled."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host._audio.activity import Segment
from voice_host._audio.sound import RATE
from voice_host._recognition.parakeet.encoder import FRAME
from voice_host._recognition.parakeet.evidence import Piece, Reading, evidence
from voice_host._recognition.protocol import Role
from voice_host._recognition.sounds import is_laughter
from voice_host._recognition.timing import placed
from voice_host._recognition.words import Word

# The logarithm of the odds that a word needs.
_ACCEPTED = 0.0
_COMMAND = 1.0
_MISTAKE = 3.0  # a mishearing must not put a player out
_WORTH_ASKING = -1.5  # against there being no word at all

# Seconds. Further from the first and last token, the sound is a laugh or a clatter.
_BEFORE_WORD = 0.4
_AFTER_WORD = 0.6


def judge(readings: Sequence[Reading], segment: Segment) -> list[Word]:
    best = next((reading for reading in readings if reading.pieces), None)
    if best is None or best.merit - readings[0].merit < _WORTH_ASKING:
        return []
    pieces = [piece for piece in best.pieces if not _is_laughter(piece)]
    if not pieces:
        return []
    words = [_word(each, best, readings) for each in pieces]
    looks = [
        (first * FRAME / RATE, last * FRAME / RATE) for first, last in (p.frames for p in pieces)
    ]
    start = max(segment.start, segment.offset + looks[0][0] - _BEFORE_WORD)
    end = min(segment.end, segment.offset + looks[-1][1] + _AFTER_WORD)
    return placed(words, looks, replace(segment, start=start, end=end) if start < end else segment)


def with_odds(word: Word, odds: float) -> Word:
    needed = _COMMAND if word.phrase and word.phrase.role is Role.COMMAND else _ACCEPTED
    return replace(word, doubtful=odds < needed, shaky=odds < _MISTAKE, odds=odds)


def _is_laughter(piece: Piece) -> bool:
    return is_laughter(piece.key) and (not piece.phrase or piece.phrase.role is Role.LINK)


def _word(piece: Piece, reading: Reading, readings: Sequence[Reading]) -> Word:
    if not piece.phrase:
        return Word(piece.spelling)
    rivals = [each for each in readings if each.answers() >= reading.answers()]
    contested = piece.has_twin or evidence(piece, reading, rivals) < _MISTAKE
    word = Word(piece.phrase.text, piece.phrase, contested=contested)
    return with_odds(word, evidence(piece, reading, readings))

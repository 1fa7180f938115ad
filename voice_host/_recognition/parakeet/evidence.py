"""Weighs the readings against each other, which gives each word the odds that it was said.

The weights are log-odds, fitted by maximum likelihood and rounded: see docs/hearing.md.
"""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from math import log

import numpy as np

from voice_host._recognition.parakeet.lexicon import Czech
from voice_host._recognition.parakeet.search import Hypothesis
from voice_host._recognition.protocol import Phrase, Role
from voice_host._recognition.sounding import Sounding
from voice_host._recognition.words import Context
from voice_host._words.commonness import zipf

_TRUST = 0.55  # in the model's log-probability, which is too sure of itself
_WORDS = (-1.6, 0.0, -1.4, -0.7, 0.3, 1.3, 2.3)  # by their number; a sentence readily goes on
_SKIPPED_FRAME = -0.33
_SPLIT = -1.5  # for a phrase of one word that was written as several

# A word of five letters.
_PHRASE = -0.6  # of middling commonness, among the usual number of phrases
_LINK = -1.2
_COMMON_WORD = -2.3
_UNKNOWN_WORD = -4.5

_PHRASE_LETTER = 0.45  # the model doubts a long word more, though it is harder to hear by chance
_OTHER_LETTER = 0.2
_MOST_LETTERS = 12
_LONG = 8  # letters, after which an unknown word is likely several run together
_RUN_ON = -0.4
_PHRASE_ZIPF = 0.6
_COMMON_ZIPF = 0.1
_ZIPFS = (2.0, 3.5, 5.0)  # the rarest, middling and commonest that are told apart
_FITS_THE_LIST = 1.2
_MOST_FITTING = 3.2
_USUAL_PHRASES = 1500
_CROWDING = 0.5  # for e times as many phrases, each of which is then less likely
_MOST_ROOM = 1.0

_SUREST = 7.0
_OWN_DOUBT = 0.15  # of a word's own log-probability, for rivals that the beam has dropped


@dataclass(frozen=True)
class Piece:
    """One word of a reading."""

    key: str
    spelling: str
    phrase: Phrase | None
    score: float  # log-probability
    frames: tuple[int, int]  # of its first and last token
    has_twin: bool = False  # an answer of other fields sounds the same

    @property
    def reach(self) -> range:
        """The frames that it may have filled."""
        return range(self.frames[0] - 1, self.frames[1] + 4)


@dataclass(frozen=True)
class Reading:
    pieces: tuple[Piece, ...]
    merit: float

    def answers(self) -> int:
        return sum(bool(each.phrase and each.phrase.role is Role.ANSWER) for each in self.pieces)

    def times(self, piece: Piece) -> int:
        return sum(_name(each) == _name(piece) for each in self.pieces)


def weighed(
    found: Sequence[Hypothesis],
    spoken: Set[int],
    sounding: Sounding,
    czech: Czech,
    context: Context,
    fitting: Sounding | None = None,
) -> list[Reading]:
    """The best first. `spoken` holds the frames that are loud enough to need a word.

    With `fitting`, the answers that would continue the list, they gain more the fewer they are.
    """
    room = min(_room(sounding), _MOST_ROOM)
    fit = min(_FITS_THE_LIST + (max(_room(fitting), 0) if fitting else 0), _MOST_FITTING)
    readings = []
    for hypothesis in found:
        pieces, so_far = [], context
        merit = _TRUST * hypothesis.score + _WORDS[min(len(hypothesis.state.done), len(_WORDS) - 1)]
        for number in range(len(hypothesis.state.done)):
            piece = _piece(hypothesis, number, sounding, czech, so_far)
            merit += _prior(piece, czech, room)
            if piece.phrase:
                merit += fit * so_far.expects(piece.phrase)
                so_far = so_far.after(piece.phrase)
            pieces.append(piece)
        covered = {frame for piece in pieces for frame in piece.reach}
        merit += _SKIPPED_FRAME * len(spoken - covered)
        readings.append(Reading(tuple(pieces), merit))
    return sorted(readings, key=lambda reading: -reading.merit)


def evidence(piece: Piece, reading: Reading, readings: Sequence[Reading]) -> float:
    """The logarithm of the odds that this word of the reading was said."""
    holds = np.array([each.times(piece) >= reading.times(piece) for each in readings])
    merits = np.array([each.merit for each in readings])
    lead = np.logaddexp.reduce(merits[holds]) - np.logaddexp.reduce(merits[~holds])
    return min(float(lead), _SUREST) + _OWN_DOUBT * piece.score


def commonness(phrase: Phrase) -> float:
    """In powers of ten over a middling entry."""
    rarest, middling, commonest = _ZIPFS
    return min(max(zipf(phrase.text), rarest), commonest) - middling


def _room(sounding: Sounding) -> float:
    return _CROWDING * log(_USUAL_PHRASES / max(sounding.size, 1))


def _name(piece: Piece) -> str:
    return piece.phrase.text if piece.phrase else piece.key


def _piece(
    hypothesis: Hypothesis, number: int, sounding: Sounding, czech: Czech, context: Context
) -> Piece:
    path, key = hypothesis.path, hypothesis.state.done[number]
    own = [n for n, word in enumerate(path.words) if word == number]
    voiced = [n for n in own if czech.token_keys[path.tokens[n]]]
    text = "".join(czech.spellings[path.tokens[n]] for n in own).lower()
    spelling = text.strip(" .,?!")
    twins = sounding.phrases(key)
    phrase = sounding.phrase_for(key, spelling, context) if twins else None
    scores = (*path.scores, hypothesis.score)
    score = min(scores[own[-1] + 1] - scores[own[0]], 0.0)
    frames = path.frames[voiced[0]], path.frames[voiced[-1]]
    has_twin = bool(phrase and any(each.fields - phrase.fields for each in twins))
    return Piece(key, spelling, phrase, score, frames, has_twin)


def _prior(piece: Piece, czech: Czech, room: float) -> float:
    letters = min(len(piece.key), _MOST_LETTERS) - 5
    phrase = piece.phrase
    priors = [_UNKNOWN_WORD + _OTHER_LETTER * letters + _RUN_ON * max(len(piece.key) - _LONG, 0)]
    if word := czech.words.get(piece.key):
        priors.append(_COMMON_WORD + _COMMON_ZIPF * (zipf(word) - 4.5) + _OTHER_LETTER * letters)
    if phrase and phrase.role is Role.LINK:
        priors.append(_LINK + _OTHER_LETTER * max(letters, 0))
    elif phrase:
        prior = _PHRASE + _PHRASE_LETTER * letters + _PHRASE_ZIPF * commonness(phrase) + room
        return prior + _SPLIT * (" " in piece.spelling and " " not in phrase.text)
    return max(priors)

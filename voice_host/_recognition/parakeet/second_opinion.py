"""Lets Whisper speak where Parakeet doubts a word, or has skipped one under a laugh.

Whisper alone is too fond of rare entries, so it never overrules a real word that Parakeet heard.
"""

from collections.abc import Sequence
from dataclasses import replace

from voice_host._audio.activity import Segment
from voice_host._recognition.parakeet.evidence import commonness
from voice_host._recognition.parakeet.judge import with_odds
from voice_host._recognition.protocol import Role
from voice_host._recognition.sounds import sound_distance, sound_key
from voice_host._recognition.words import Context, Word
from voice_host._words.commonness import is_everyday
from voice_host._words.language import sentence_words

_MOST_WORDS = 2  # more are talk, which would keep both models busy
_SKIPPED = 0.5  # seconds of speech outside all words
_SECONDS_A_LETTER = 0.14
_SHORTEST_WORD = 0.7
_SAME_SOUND = 0.25  # edits a letter

# In the logarithm of the odds.
_NO_HELP = -1.5  # Whisper's evidence for a word that it would have proposed anyway
_AGREEMENT = 0.6  # the share of its further evidence that counts
_UNLIKELY = -0.7  # a real word that is no obstacle
_CLEAR_SMALL_WORD = 2.0
_OVERRULING = 2.5  # the lead that replaces a doubted answer
_ALONE = -1.3  # what a word loses when Parakeet has not heard it
_SUREST_ALONE = 2.0  # too little to put a player out
_WORTH_ASKING = -2.0


def is_wanted(words: Sequence[Word], segment: Segment, context: Context) -> bool:
    if context.talk or len(words) > _MOST_WORDS:
        return False
    if any(map(_is_weak, words)):
        return True
    said = sum(max(_SECONDS_A_LETTER * len(word.text), _SHORTEST_WORD) for word in words)
    return segment.is_voice and (not words or segment.end - segment.start - said > _SKIPPED)


def combined(words: Sequence[Word], whispers: Sequence[Word]) -> list[Word]:
    if _runs_together(words, whispers):
        return [replace(word, shaky=True, contested=True) for word in whispers]
    result = list(words)
    for other in whispers:
        if not other.phrase or other.phrase.role is not Role.ANSWER or other.doubtful:
            continue
        odds = other.odds + commonness(other.phrase)
        same = [n for n, word in enumerate(result) if word.phrase == other.phrase]
        for n in same:
            result[n] = with_odds(result[n], result[n].odds + _AGREEMENT * max(odds - _NO_HELP, 0))
        covered = [w for w in words if other.start <= (w.start + w.end) / 2 <= other.end]
        if not same and all(map(_is_weak, covered)) and odds + _ALONE >= _WORTH_ASKING:
            alone = with_odds(replace(other, contested=True), min(odds + _ALONE, _SUREST_ALONE))
            rivals = (w for w in covered if w.phrase and w.phrase.role is Role.ANSWER)
            if all(alone.odds >= rival.odds + _OVERRULING for rival in rivals):
                result = [*(word for word in result if word not in covered), alone]
    return sorted(result, key=lambda word: word.start + word.end)


def _runs_together(words: Sequence[Word], whispers: Sequence[Word]) -> bool:
    """Whether Parakeet has spelled Whisper's several phrases as one unknown word."""
    if len(words) != 1 or words[0].phrase or is_everyday(words[0].text) or len(whispers) < 2:
        return False
    whole, parts = sound_key(words[0].text), sound_key("".join(word.text for word in whispers))
    return sound_distance(whole, parts) <= _SAME_SOUND * len(whole)


def _is_weak(word: Word) -> bool:
    if word.phrase and word.phrase.role is not Role.LINK:
        return word.phrase.role is Role.ANSWER and word.doubtful
    # "je" is what Parakeet makes of a faint "pět".
    if word.phrase or word.text in sentence_words():
        return word.odds < _CLEAR_SMALL_WORD
    return word.odds < _UNLIKELY or not is_everyday(word.text)

"""Decides whether the best reading in the vocabulary is what was said."""

from dataclasses import dataclass

import numpy as np

from voice_host._recognition.protocol import Phrase
from voice_host._recognition.whisper.grammar import Grammar
from voice_host._recognition.whisper.model import Floats
from voice_host._recognition.whisper.search import Hypothesis, Transcripts
from voice_host._recognition.whisper.sounds import sound_distance, sound_key
from voice_host._words.czech import split_words


@dataclass(frozen=True)
class Word:
    text: str
    attention: Floats  # a row for each of its tokens
    phrase: Phrase | None = None
    doubtful: bool = True


def judge(found: Transcripts, grammar: Grammar) -> list[Word]:
    free = _free_words(found.free, grammar)
    if not found.readings:
        return free
    keys, best = max(found.readings.items(), key=lambda item: item[1].score)
    said, heard = "".join(keys), sound_key(" ".join(word.text for word in free))
    evidence = best.score - found.free.score + 0.4 * len(said)
    evidence -= 10 * sound_distance(said, heard) / max(len(said), len(heard))
    if evidence < -7:
        return free
    words = []
    for n, key in enumerate(keys):
        rows = [
            row
            for row, state in zip(best.attention, best.states[1:], strict=True)
            if len(state.done) == n and state.begun
        ]
        phrase = grammar.phrases[key][0]
        words.append(Word(phrase.text, np.array(rows), phrase, evidence < -4))
    return words


def _free_words(free: Hypothesis, grammar: Grammar) -> list[Word]:
    spellings = grammar.alphabet.spellings
    groups: list[list[int]] = []
    for n, token in enumerate(free.tokens):
        if token < len(spellings):
            if not groups or spellings[token].startswith(b" "):
                groups.append([])
            groups[-1].append(n)
    words = []
    for group in groups:
        text = b"".join(spellings[free.tokens[n]] for n in group).decode(errors="ignore")
        if parts := split_words(text):
            words.append(
                Word(" ".join(parts).lower(), np.array([free.attention[n] for n in group]))
            )
    return words

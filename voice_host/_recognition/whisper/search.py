"""A beam search inside the vocabulary, with a free transcript beside it for comparison."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from voice_host._recognition.whisper.grammar import Grammar, State
from voice_host._recognition.whisper.model import FRAMES_A_SECOND, Encoded, Floats, Model

_BEAM = 12
_TRIED = 4 * _BEAM  # tokens looked at in a step; many are spellings of the same sound
# Log-probabilities.
_BEHIND_BEST = 9.0  # a hypothesis this far behind a finished one is dropped
_BEHIND_FREE = 18.0  # and so is one this far behind the free transcript
_TOKENS_A_SECOND = 9  # no more are decoded, which bounds the work at a table that never stops
_SPARE_TOKENS = 5


@dataclass(frozen=True)
class Hypothesis:
    tokens: tuple[int, ...] = ()
    scores: tuple[float, ...] = (0.0,)  # log-probability at the start and after each token
    path: tuple[int, ...] = ()  # its rows in the cache
    attention: tuple[Floats, ...] = ()  # on the sound, as each token was chosen
    states: tuple[State, ...] = (State(),)  # at the start and after each token

    @property
    def score(self) -> float:
        return self.scores[-1]

    def then(self, token: int, score: float, attention: Floats, state: State) -> "Hypothesis":
        return Hypothesis(
            (*self.tokens, token),
            (*self.scores, score),
            self.path,
            (*self.attention, attention),
            (*self.states, state),
        )

    def joined_with(self, score: float) -> "Hypothesis":
        """Also counts the probability of another spelling of the same sounds."""
        return replace(self, scores=(*self.scores[:-1], float(np.logaddexp(self.score, score))))


@dataclass
class Transcripts:
    free: Hypothesis
    readings: dict[tuple[str, ...], Hypothesis] = field(default_factory=dict)  # by phrases' keys


def search(model: Model, sound: Encoded, grammar: Grammar, language: str) -> Transcripts:
    end = model.special["end"]
    prompt = [model.special[name] for name in ("start", language, "transcribe", "no_timestamps")]
    paths = [tuple(range(n + 1)) for n in range(len(prompt))]
    scores, attention, cache = model.decode(sound, model.empty_cache, prompt, paths)
    first_row = 0
    found = Transcripts(Hypothesis(path=paths[-1]))
    beam = [found.free]
    for _ in range(_SPARE_TOKENS + sound.frames * _TOKENS_A_SECOND // FRAMES_A_SECOND):
        if is_open := found.free.tokens[-1:] != (end,):
            row = found.free.path[-1] - first_row
            token = int(scores[row, : end + bool(found.free.tokens)].argmax())
            score = found.free.score + float(scores[row, token])
            found.free = found.free.then(token, score, attention[row], State())
            is_open = token != end
        rows = [each.path[-1] - first_row for each in beam]
        for each, row in zip(beam, rows, strict=True):
            if keys := grammar.finished(each.states[-1]):
                score = each.score + float(scores[row, end])
                _keep(found.readings, keys, each.then(end, score, attention[row], State()))
        best = max((each.score for each in found.readings.values()), default=-np.inf)
        least = max(best - _BEHIND_BEST, found.free.score - _BEHIND_FREE)
        beam = _extended(beam, scores[rows], attention[rows], grammar, least)
        growing = [*beam, found.free] if is_open else beam
        if not growing:
            break
        first_row += len(scores)
        new_rows: dict[tuple[int, ...], tuple[int, ...]] = {}  # the free row is often in the beam
        grown = []
        for each in growing:
            path = (*each.path, first_row + len(new_rows))
            grown.append(replace(each, path=new_rows.setdefault(each.tokens, path)))
        beam, found.free = grown[: len(beam)], grown[-1] if is_open else found.free
        tokens = [each[-1] for each in new_rows]
        scores, attention, cache = model.decode(sound, cache, tokens, list(new_rows.values()))
    return found


def _extended(
    beam: list[Hypothesis], scores: Floats, attention: Floats, grammar: Grammar, least: float
) -> list[Hypothesis]:
    following: dict[State, Hypothesis] = {}
    for score, row, token in sorted(_options(beam, scores, grammar, least), reverse=True):
        for state in grammar.advance(beam[row].states[-1], token):
            if state in following:
                following[state] = following[state].joined_with(score)
            elif len(following) < _BEAM:
                following[state] = beam[row].then(token, score, attention[row], state)
    return list(following.values())


def _options(
    beam: list[Hypothesis], scores: Floats, grammar: Grammar, least: float
) -> Iterator[tuple[float, int, int]]:
    for row, each in enumerate(beam):
        tokens = grammar.candidates(each.states[-1])
        totals = each.score + scores[row, tokens]
        likely = np.flatnonzero(totals > least)
        for n in likely[np.argsort(-totals[likely])[:_TRIED]]:
            yield float(totals[n]), row, int(tokens[n])


def _keep(
    readings: dict[tuple[str, ...], Hypothesis], keys: tuple[str, ...], new: Hypothesis
) -> None:
    if old := readings.get(keys):
        new = new.joined_with(old.score) if new.score > old.score else old.joined_with(new.score)
    readings[keys] = new

"""A beam search inside the vocabulary, with a free transcript beside it for comparison."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

import numpy as np

from voice_host._recognition.whisper.grammar import Grammar, State
from voice_host._recognition.whisper.model import FRAMES_A_SECOND, Encoded, Floats, Model
from voice_host._recognition.whisper.prompt import Prompt, priors

_BEAM = 12
_READINGS = 4
_TRIED = 8 * _BEAM  # fitting tokens in a step; many are spellings of the same sound
_MOST_LOOKED_AT = 600  # to find them
# Log-probabilities.
_BEHIND_BEST = 6.0  # a hypothesis this far behind a finished one is dropped
_BEHIND_LEADER = 11.0  # and so is one this far behind the best unfinished one
_BEHIND_FREE = 14.0  # or behind the free transcript
_TOKEN_GAIN = 2.0  # the most bonus that one token is expected to bring
_LETTER_BONUS = 0.4  # Whisper doubts a long word more than a short one, however clearly it is said
_PHRASE_COST = 2.0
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

    @property
    def merit(self) -> float:
        return self.score + _bonus(self.states[-1])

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
    czech: float  # log-probability that the sound is Czech, and not English or no speech
    readings: dict[tuple[str, ...], Hypothesis] = field(default_factory=dict)  # by phrases' keys
    priors: dict[tuple[str, ...], list[float]] = field(default_factory=dict)  # of their tokens


def search(model: Model, sound: Encoded, grammar: Grammar, prompt: Prompt) -> Transcripts:
    end = model.special["end"]
    first_row = prompt.length
    tokens = list(prompt.tokens)
    paths = [tuple(range(first_row + n + 1)) for n in range(len(tokens))]
    unprompted = (first_row + len(tokens),)  # one more row, which only names the language
    scores, attention, cache = model.decode(
        sound, prompt.cache, [*tokens, model.special["start"]], [*paths, unprompted]
    )
    found = Transcripts(Hypothesis(path=paths[-1]), float(scores[-1, model.special["cs"]]))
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
                _keep(found.readings, keys, each.then(end, score, attention[row], State(keys)))
        best = max((each.merit for each in found.readings.values()), default=-np.inf)
        least = max(best - _BEHIND_BEST, found.free.score - _BEHIND_FREE)
        beam = _extended(beam, scores[rows], attention[rows], grammar, least) if beam else []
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
    best_first = sorted(found.readings.items(), key=lambda item: -item[1].merit)
    found.readings = dict(best_first[:_READINGS])
    if found.readings:
        texts = [each.tokens for each in found.readings.values()]
        found.priors = dict(zip(found.readings, priors(model, prompt, texts), strict=True))
    return found


def _extended(
    beam: list[Hypothesis], scores: Floats, attention: Floats, grammar: Grammar, least: float
) -> list[Hypothesis]:
    following: dict[State, Hypothesis] = {}
    for score, row, token, state in islice(_options(beam, scores, grammar, least), _TRIED):
        if state in following:
            following[state] = following[state].joined_with(score)
        else:
            following[state] = beam[row].then(token, score, attention[row], state)
    ranked = sorted(following.values(), key=lambda each: -each.merit)[:_BEAM]
    return [each for each in ranked if each.merit > max(least, ranked[0].merit - _BEHIND_LEADER)]


def _bonus(state: State) -> float:
    # Whisper repeats itself readily, so a repetition earns nothing.
    echo = any(key.startswith(state.begun) for key in state.done)
    letters = sum(map(len, set(state.done))) + (0 if echo else len(state.begun))
    further = max(len(state.done) + bool(state.begun) - 1, 0)
    return _LETTER_BONUS * letters - _PHRASE_COST * further


def _options(
    beam: list[Hypothesis], scores: Floats, grammar: Grammar, least: float
) -> Iterator[tuple[float, int, int, State]]:
    """The ways to go on, the likeliest first: a score, a row of the beam, a token and its state."""
    parts = []
    for row, each in enumerate(beam):
        tokens = grammar.candidates(each.states[-1])
        totals = each.score + scores[row, tokens]
        likely = totals + _bonus(each.states[-1]) > least - _TOKEN_GAIN
        parts.append((totals[likely], np.full(likely.sum(), row), tokens[likely]))
    totals, rows, tokens = map(np.concatenate, zip(*parts, strict=True))
    for n in np.argsort(-totals, kind="stable")[:_MOST_LOOKED_AT].tolist():
        for state in grammar.advance(beam[rows[n]].states[-1], int(tokens[n])):
            yield float(totals[n]), int(rows[n]), int(tokens[n]), state


def _keep(
    readings: dict[tuple[str, ...], Hypothesis], keys: tuple[str, ...], new: Hypothesis
) -> None:
    if old := readings.get(keys):
        new = new.joined_with(old.score) if new.score > old.score else old.joined_with(new.score)
    readings[keys] = new

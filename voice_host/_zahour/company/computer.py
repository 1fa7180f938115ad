"""A computer player, who thinks of words as a person at its level would."""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random

from voice_host._words.audience import is_childs_word, is_decent, is_familiar
from voice_host._words.category import Category, bare_name
from voice_host._words.commonness import zipf
from voice_host._words.heard import Utterance, spread
from voice_host._zahour.company.feats import cards_to_connect
from voice_host._zahour.rules.board import Cell
from voice_host._zahour.rules.die import Face
from voice_host._zahour.rules.progress import Award, Outcome, Reason
from voice_host._zahour.rules.referee import Referee
from voice_host._zahour.rules.settings import Level, Player
from voice_host._zahour.rules.state import RoundEnded, State

_WORD_SECONDS = 0.02  # so short that no talk at the table falls among its words
_SPREAD = 0.3  # of the logarithm of its delay
_SECOND_THOUGHT = 2.0  # times as long, when nothing came to mind at first
_MOST_CONSIDERED = 100  # words of a field; under the smiley all of them would hold the loop up
_PLAIN_WORD = 3.2  # Zipf


@dataclass(frozen=True)
class _Skill:
    seconds: float  # that it usually takes to think of two words
    recall: float  # the share of its words that come to mind at first
    care: float  # the chance that it looks at the board before it picks a field
    pounce: float | None  # seconds that it needs to complete another's list


_SKILLS = {
    Level.EASY: _Skill(seconds=11.0, recall=0.25, care=0.5, pounce=None),
    Level.MEDIUM: _Skill(seconds=7.5, recall=0.35, care=0.8, pounce=2.4),
    Level.HARD: _Skill(seconds=4.5, recall=0.8, care=1.0, pounce=1.5),
}


@dataclass(frozen=True)
class Answer:
    player: str
    delay: float  # on the round's clock, from the letter or from another's failure
    field: str
    words: tuple[str, ...]

    @property
    def seconds(self) -> float:
        """That its speech takes on the round's clock, with a breath before it."""
        return _WORD_SECONDS * (len(self.words) + 2)

    def delayed(self, delay: float) -> "Answer":
        return replace(self, delay=delay)

    def speech(self, until: float) -> list[Utterance]:
        """It names its field first, so that the host never has to ask."""
        moments = [until - n * _WORD_SECONDS for n in range(len(self.words) + 1, -1, -1)]
        parts = zip((self.field, *self.words), moments, moments[1:], strict=False)
        return [spread(text, begin, end, self.player) for text, begin, end in parts]


def knows(word: str, category: Category, level: Level) -> bool:
    """It knows none that is unfit for children to hear."""
    if is_childs_word(word, category):
        return is_decent(word, category)
    if " " in word and word.islower():
        return False  # "husa malá" is made of plain words, and yet nobody says it
    common = zipf(word, category.language)
    familiar = is_familiar(word, category) and (level is not Level.EASY or common >= _PLAIN_WORD)
    return (familiar or (level is Level.HARD and common > 0)) and is_decent(word, category)


class Computer:
    """For one round."""

    def __init__(self, player: Player, referee: Referee, face: Face, dice: Random) -> None:
        assert player.computer
        self.player = player
        self._level = player.computer
        self._skill = _SKILLS[player.computer]
        self._referee = referee
        self._face = face
        self._dice = dice

    def answer(self) -> Answer | None:
        """None when it knows too few words for any open field."""
        number, dice = self.player.words, self._dice
        known = {cell: self._known(cell) for cell in self._referee.open_fields}
        recalled = {
            cell: [word for word in words if dice.random() < self._skill.recall]
            for cell, words in known.items()
        }
        delay = self._skill.seconds * math.sqrt(number / 2) * dice.lognormvariate(0, _SPREAD)
        for words, seconds in ((recalled, delay), (known, delay * _SECOND_THOUGHT)):
            for cell in self._by_worth([cell for cell in words if len(words[cell]) >= number]):
                answer = self._said(seconds, cell, dice.sample(words[cell], number))
                if self._would_win(answer):
                    return answer
        return None

    def completion(self, cells: Collection[Cell], said: Collection[str]) -> Answer | None:
        """For a list that another has left. It fits the cells, and `said` are its entries' keys."""
        if self._skill.pounce is None or self._dice.random() > self._skill.recall:
            return None
        number = max(self.player.words - len(said), 1)
        delay = self._skill.pounce * self._dice.lognormvariate(0, _SPREAD)
        for cell in self._by_worth(sorted(cells)):
            if len(words := self._known(cell, said)) >= number:
                return self._said(delay, cell, self._dice.sample(words, number))
        return None

    def _said(self, delay: float, cell: Cell, words: list[str]) -> Answer:
        field = bare_name(self._referee.categories[cell].name)
        return Answer(self.player.name, delay, field, tuple(words))

    def _known(self, cell: Cell, but: Collection[str] = ()) -> list[str]:
        category, free = self._referee.categories[cell], self._referee.free_forms(cell, self._face)
        words = [e.name for form, e in free if form.key == e.key and e.key not in but]
        some = self._dice.sample(words, min(len(words), _MOST_CONSIDERED))
        return [word for word in some if knows(word, category, self._level)]

    def _would_win(self, answer: Answer) -> bool:
        """A word may also be a command or a field's name, and two words may be one answer."""
        trial = self._referee.new_round(self._face)
        for utterance in answer.speech(answer.seconds):
            trial.hear(utterance)
        trial.close()
        outcome = trial.progress().outcome
        return bool(outcome and outcome.awards)

    def _by_worth(self, cells: list[Cell]) -> list[Cell]:
        self._dice.shuffle(cells)
        if self._dice.random() < self._skill.care:
            cells.sort(key=self._worth, reverse=True)
        return cells

    def _worth(self, cell: Cell) -> float:
        """A win above all and a lost end below all. Else its own way, a rival's, and points."""
        name, state = self.player.name, self._referee.state
        won = Outcome(Reason.AWARDED, (Award(name, cell),))
        ended = RoundEnded(self._face, name, won)
        after = replace(state, rounds=(*state.rounds, ended))
        if cards_to_connect(after, name) in (0, None) and (over := state.after(ended)).end:
            return math.inf if name in over.winners else -math.inf
        rivals = [player.name for player in state.players if player.name != name]
        danger = max((_nearness(after, rival) for rival in rivals), default=0.0)
        board = state.settings.board
        return _nearness(after, name) - danger + board.stars(board.best_group(name, after.owners))


def _nearness(state: State, name: str) -> float:
    """In points: each card nearer to a connection is worth more than the last."""
    cards = cards_to_connect(state, name)
    return 0.0 if cards is None else 40 / (cards + 1)

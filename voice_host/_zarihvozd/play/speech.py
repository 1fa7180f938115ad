"""What a player can say or type in her turn, and what it means."""

import re
from collections.abc import Sequence
from functools import cache

from voice_host._base.errors import UserError
from voice_host._host.actions import Choice, Command, named
from voice_host._recognition.protocol import Phrase, Role
from voice_host._words import language
from voice_host._words.czech import key, without_accents
from voice_host._words.heard import Utterance, text_of
from voice_host._zarihvozd.rules.grid import Grid
from voice_host._zarihvozd.rules.shapes import Shape
from voice_host._zarihvozd.rules.state import POND_SIZE

COMMANDS = tuple(map(Command, ("pause", "undo", "score", "repeat", "help", "explain", "end")))

_DRAFTING = ("wisp", "slot", "shape", "trees", "cat", "cell", "turn", "flip", "other", "shift")
_LETTER_THEN_DIGIT = re.compile(r"(?<=[a-z])(?=\d)")


def words(name: str) -> list[str]:
    return language.word_lists("zarihvozd/words.yaml")[name]


def _split(text: str) -> tuple[str, ...]:
    return tuple(_LETTER_THEN_DIGIT.sub(" ", without_accents(key(text))).split())


@cache
def _spoken_choices() -> dict[str, str]:
    """Wording -> "name value", for all but shapes and cells."""
    choices = language.commands(file="zarihvozd/choices.yaml")
    for place, number in enumerate(words("numbers")[:POND_SIZE], 1):
        choices |= {f"{word} {number}": f"slot {place}" for word in words("slot")}
    return choices


def check_shape_names(shapes: Sequence[Shape]) -> None:
    taken = {_split(wording) for wording in (*_spoken_choices(), *language.commands(COMMANDS))}
    for shape in shapes:
        name = _split(shape.name)
        if name in taken or all(len(part) == 1 or part.isdigit() for part in name):
            raise UserError(
                f"Jméno tvaru „{shape.name}“ by se pletlo s povelem nebo s polem. "
                "Pojmenujte tvar jiným slovem."
            )


class Speech:
    """One turn's vocabulary. Several choices may follow each other in one breath."""

    def __init__(self, shapes: Sequence[Shape], grid: Grid) -> None:
        self._commands = language.commands(COMMANDS)
        spoken = _spoken_choices() | {s.name: f"shape {n}" for n, s in enumerate(shapes, 1)}
        typed: dict[str, str] = {}
        for place in range(1, POND_SIZE + 1):
            typed |= {f"{word} {place}": f"slot {place}" for word in ("", *words("slot"))}
        self._written_as: dict[str, tuple[str, ...]] = {}
        for letter in grid.letters:
            for row, number in enumerate(words("numbers")[: len(grid.rows)], 1):
                cell = f"{letter}{row}"
                typed[cell] = f"cell {cell}"
                spoken |= {f"{column} {number}": f"cell {cell}" for column in words(letter)}
                self._written_as[f"{words(letter)[0]} {number}"] = (cell,)
        self._spoken = spoken
        self._meanings = {_split(text): meant for text, meant in (typed | spoken).items()}
        fillers = (*language.fillers(), *words("links"), *words("fillers"))
        self._fillers = {_split(word) for word in fillers}

    def phrases(self) -> list[Phrase]:
        choices = [Phrase(w, Role.CHOICE, self._written_as.get(w, ())) for w in self._spoken]
        links = [Phrase(word, Role.LINK) for word in words("links")]
        return [*choices, *(Phrase(wording, Role.COMMAND) for wording in self._commands), *links]

    def needs_asking(self, utterance: Utterance) -> bool:
        """A misheard choice shows in the draft and costs nothing. Anything more must be sure."""
        actions = self.read(text_of(utterance))
        doubted = any(w.doubtful and _split(w.text) not in self._fillers for w in utterance)
        return doubted and any(isinstance(a, Command) or a.name not in _DRAFTING for a in actions)

    def read(self, text: str) -> list[Command | Choice]:
        """Nothing, unless all of it is understood."""
        if command := language.meaning(text, self._commands):
            return [Command(command)]
        left = _split(text)
        actions: list[Command | Choice] = []
        while left:
            starts = (left[:length] for length in range(len(left), 0, -1))
            if start := next((start for start in starts if start in self._meanings), None):
                name, _, value = self._meanings[start].partition(" ")
                actions.append(named(name, value))
            elif (start := _cell_outside(left)) is not None:
                actions.append(Choice("cell", "".join(start).upper()))
            elif (start := left[:1]) not in self._fillers:
                return []
            left = left[len(start) :]
        return actions


def _cell_outside(parts: tuple[str, ...]) -> tuple[str, ...] | None:
    """A cell that the grid lacks still counts as one, so that the player is told why."""
    return parts[:2] if re.fullmatch(r"[a-z] \d\d?", " ".join(parts[:2])) else None

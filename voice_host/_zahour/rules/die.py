"""The letter die."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from voice_host._words.czech import first_letter, sort_key, split_words

SMILEY = "*"
MOST_REROLLS = 30


@dataclass(frozen=True)
class Face:
    letters: tuple[str, ...]  # none on the smiley

    @classmethod
    def parse(cls, text: str) -> "Face":
        """Raises ValueError unless the text is "*" or letters such as "K" or "H CH"."""
        if text.strip() == SMILEY:
            return cls(())
        letters = split_words(text)
        if not letters or any(len(letter) > 1 and letter.upper() != "CH" for letter in letters):
            raise ValueError(text)
        return cls(tuple(dict.fromkeys(map(first_letter, letters))))

    def admits(self, word: str) -> bool:
        return not self.letters or first_letter(word) in self.letters

    def __str__(self) -> str:
        return " ".join(self.letters) or SMILEY


def roll(faces: Sequence[Face], dice: Random, answerable: Callable[[Face], bool]) -> Face:
    for _ in range(MOST_REROLLS):
        if answerable(face := dice.choice(faces)):
            break
    return face


def roll_for_start(
    players: Sequence[str], faces: Sequence[Face], dice: Random
) -> tuple[str, dict[str, Face]]:
    """Who begins, and the rolls that decided it. Ties and the smiley roll again."""
    lettered = [face for face in faces if face.letters]
    while True:
        rolls = {player: dice.choice(lettered) for player in players}
        places = {player: min(map(sort_key, f.letters)) for player, f in rolls.items()}
        players = [player for player in players if places[player] == min(places.values())]
        if len(players) == 1:
            return players[0], rolls

"""Games built round by round, with no host."""

from random import Random

from voice_host._base.document import from_data
from voice_host._words.entry import plain_entry
from voice_host._words.library import Library
from voice_host._zahour.files.boards import Boards
from voice_host._zahour.files.gamefile import parse_game
from voice_host._zahour.play.vocabulary import board_categories
from voice_host._zahour.rules.die import Face
from voice_host._zahour.rules.progress import Award, Outcome, Reason
from voice_host._zahour.rules.referee import Referee
from voice_host._zahour.rules.state import Effort, RoundEnded, State

LIBRARY = Library.shipped()


class Table:
    """By default Anna and Bořek, on 25 fields of one star."""

    def __init__(self, players=("Anna", "Bořek"), board=None, **keys):
        data = {"players": players, "board": board or [["savec*"] * 5] * 5} | keys
        settings = parse_game(from_data(data), Boards(LIBRARY, Random(0))).settings
        self.state = State(settings, settings.players[0].name)
        self.categories = board_categories(settings, LIBRARY, {})

    @property
    def referee(self):
        return Referee(self.state, self.categories)

    def win(self, player, *cells, word="pes", seconds=None, took_from=None):
        for cell in cells:
            award = Award(player, cell, (plain_entry(word),), (word,))
            effort = Effort(player, (word,), seconds, took_from)
            self.apply(RoundEnded(Face(()), player, Outcome(Reason.AWARDED, (award,)), (effort,)))
        return self

    def apply(self, change):
        self.state = self.state.after(change)
        return self

"""The rules alone, with no host around them."""

from functools import cache
from random import Random

from voice_host._base.document import from_data
from voice_host._words.library import Library
from voice_host._zahour.files.boards import Boards
from voice_host._zahour.files.gamefile import parse_game
from voice_host._zahour.play.vocabulary import board_categories
from voice_host._zahour.rules.referee import Referee
from voice_host._zahour.rules.state import State

shipped = cache(Library.shipped)


def referee_for(game):
    settings = parse_game(from_data(game), Boards(shipped(), Random(0))).settings
    state = State(settings, settings.players[0].name)
    return Referee(state, board_categories(settings, shipped(), {}))

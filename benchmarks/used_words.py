"""What a round costs as the used words of a series grow: python benchmarks/used_words.py

CPU time on the basic board, as the median of 15 rounds. A round is what follows an award: the
referee, the roll, the round's rules and the verdict on an answer. The recogniser's phrases are
timed apart, as they list the used words of the letter.
"""

import statistics
import time
from dataclasses import replace
from random import Random

from voice_host._base.document import from_data
from voice_host._words.entry import plain_entry
from voice_host._words.grammar import dictionary
from voice_host._words.heard import spread
from voice_host._words.library import Library
from voice_host._zahour.files.boards import Boards
from voice_host._zahour.files.gamefile import parse_game
from voice_host._zahour.play.vocabulary import board_categories, round_phrases
from voice_host._zahour.rules.die import Face
from voice_host._zahour.rules.referee import Referee
from voice_host._zahour.rules.state import State

COUNTS = (0, 300, 3_000, 30_000)
ROUNDS = 15
FACE = Face(("K",))
ANSWER = ("kapr", "karas")


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def play(referee):
    referee.answerable(FACE)
    round_ = referee.new_round(FACE)
    round_.hear(spread(f"tak já dám {' a '.join(ANSWER)}, kvakoši", 1, 3, "Anna"))
    round_.close()
    round_.progress()


def main():
    library = Library.shipped()
    game = {"players": ["Anna", "Bořek"], "board": "základní"}
    settings = parse_game(from_data(game), Boards(library, Random(0))).settings
    categories = board_categories(settings, library, {})
    words = sorted(set(dictionary().values()).difference(ANSWER))
    play(Referee(State(settings, "Anna"), categories))
    print("used words   once a game   a round   its phrases")
    for count in COUNTS:
        used = tuple(map(plain_entry, Random(1).sample(words, count)))
        state = State(replace(settings, used=used), "Anna")
        first = milliseconds(play, Referee(state, categories))
        referees = [Referee(state, categories) for _ in range(ROUNDS)]
        rounds = statistics.median(milliseconds(play, referee) for referee in referees)
        phrases = statistics.median(milliseconds(round_phrases, r, FACE) for r in referees)
        print(f"{count:10} {first:10.0f} ms {rounds:6.1f} ms {phrases:10.1f} ms")


if __name__ == "__main__":
    main()

"""The computer player of Zářihvozd against a random one: its wins and its time a move.

python benchmarks/zarihvozd.py [--games 100] [--first-seed 0]
"""

import argparse
import statistics
import time
from random import Random

from voice_host._zarihvozd.files.box import load_box
from voice_host._zarihvozd.files.deal import deal, read_deal
from voice_host._zarihvozd.rules import computer
from voice_host._zarihvozd.rules.forest import CAT, TREE
from voice_host._zarihvozd.rules.moves import MoveCat, Plant
from voice_host._zarihvozd.rules.placing import lures, shapes_for, tree_cells
from voice_host._zarihvozd.rules.referee import forest_after, play, start
from voice_host._zarihvozd.rules.state import MOST_TREES, POND_SIZE, Phase, Player


def random_move(state, random):
    """Any wisp in any shape and place. It plants trees only when no wisp fits."""
    if state.phase is Phase.CATS:
        return MoveCat(random.choice(sorted(state.forest.cells_of(TREE + CAT))))
    offers = [(slot, shape) for slot in range(POND_SIZE) for shape in shapes_for(state, slot)]
    for offer in random.sample(offers, len(offers)):
        if ways := list(lures(state, *offer)):
            return random.choice(ways)
    plant = Plant(())
    for _ in range(random.randint(1, MOST_TREES)):
        if cells := tree_cells(forest_after(state, plant), state.size):
            plant = Plant((*plant.trees, random.choice(cells)))
    return plant


def play_game(box, seed, times):
    """The computer starts every other game. A turn's time includes its refills."""
    random = Random(seed)
    players = [Player("computer", computer=True), Player("random")][:: 1 if seed % 2 else -1]
    state = start(read_deal(deal(box, players, [], random)))
    while state.phase is not Phase.OVER:
        if not state.player.computer:
            state = play(state, random_move(state, random))
            continue
        began, turn = time.perf_counter(), (state.seat, state.phase)
        while (state.seat, state.phase) == turn:
            state = play(state, computer.choose(state))
        times.append(time.perf_counter() - began)
    return state.totals()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    box, times = load_box(), []
    games = [play_game(box, options.first_seed + n, times) for n in range(options.games)]
    wins = sum(game["computer"] > game["random"] for game in games)
    means = [statistics.mean(game[name] for game in games) for name in ("computer", "random")]
    print(f"won {wins} of {len(games)}; mean score {means[0]:.0f} to {means[1]:.0f}")
    print(
        f"{len(times)} turns: median {statistics.median(times):.3f} s, longest {max(times):.3f} s"
    )
    return wins < 0.9 * len(games) or max(times) > 1


if __name__ == "__main__":
    raise SystemExit(main())

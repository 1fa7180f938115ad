"""What a game is played with, and how it stands."""

from dataclasses import dataclass
from enum import Enum

from voice_host._zarihvozd.rules.forest import CAT, EMPTY, SIZES, TREE, Forest
from voice_host._zarihvozd.rules.shapes import Shape
from voice_host._zarihvozd.rules.supply import Supply
from voice_host._zarihvozd.rules.wishes import Wish

POND_SIZE = 8
PLAYER_COUNTS = range(2, 5)
MOST_TREES = 3  # in a tree turn
FEWEST_TILES = PLAYER_COUNTS[-1] * SIZES[-1] ** 2 + POND_SIZE  # so that the supply always lasts


@dataclass(frozen=True)
class Player:
    name: str
    computer: bool = False


@dataclass(frozen=True)
class Setup:
    """All that chance decides. With the moves, it gives the whole game."""

    players: tuple[Player, ...]  # the first has the starting player's paw
    shapes: tuple[Shape, ...]  # clockwise; wisp n lies between shape n and the next
    wishes: tuple[Wish, ...]  # one from each deck, in the order of DECKS
    bonus: tuple[int, ...]  # for a full forest, in each round
    stack: str  # all the tiles, shuffled
    seed: int  # for later shuffles and for the computer's choices

    @property
    def cat_is_tree(self) -> bool:
        return CAT in self.wish(TREE).own

    def wish(self, deck: str) -> Wish:
        return next(wish for wish in self.wishes if wish.deck == deck)


@dataclass(frozen=True)
class Score:
    """One forest at the end of one round."""

    forest: Forest
    cards: tuple[int, ...]
    bonus: int

    @property
    def points(self) -> int:
        return sum(self.cards) + self.bonus


def score(forest: Forest, wishes: tuple[Wish, ...], size: int, bonus: int) -> Score:
    cards = tuple(wish.score(forest) for wish in wishes)
    return Score(forest, cards, bonus if forest.is_full(size) else 0)


class Phase(Enum):
    TURNS = "turns"
    CATS = "cats"  # the round is scored, and each player may move her cat
    OVER = "over"


@dataclass(frozen=True)
class State:
    setup: Setup
    supply: Supply
    pond: str  # eight wisps, with a dot where one was taken
    forests: tuple[Forest, ...]
    ready: tuple[bool, ...]  # each player's cat
    face_down: str = ""  # the wisps on the backs of the trees that will leave after the round
    round: int = 1
    seat: int = 0  # of the player on turn
    phase: Phase = Phase.TURNS
    refilled: bool = False  # the pond has had this turn's free refill
    results: tuple[tuple[Score, ...], ...] = ()  # by round, then by seat

    @property
    def size(self) -> int:
        return SIZES[self.round - 1]

    @property
    def player(self) -> Player:
        return self.setup.players[self.seat]

    @property
    def forest(self) -> Forest:
        return self.forests[self.seat]

    @property
    def cat_ready(self) -> bool:
        return self.ready[self.seat]

    @property
    def may_refill(self) -> bool:
        return not self.refilled and len(set(self.pond) - {EMPTY}) <= 1

    @property
    def closing(self) -> bool:
        """A forest is full, so the round ends once all have had as many turns."""
        return any(forest.is_full(self.size) for forest in self.forests)

    def score_of(self, forest: Forest) -> Score:
        return score(forest, self.setup.wishes, self.size, self.setup.bonus[self.round - 1])

    def totals(self) -> dict[str, int]:
        return {
            player.name: sum(scores[seat].points for scores in self.results)
            for seat, player in enumerate(self.setup.players)
        }

    def leaders(self) -> list[str]:
        """Nobody leads at 0:0."""
        totals = self.totals()
        best = max(totals.values()) if any(totals.values()) else None
        return [name for name, points in totals.items() if points == best]


def shapes_beside(slot: int) -> tuple[int, int]:
    return slot, (slot + 1) % POND_SIZE

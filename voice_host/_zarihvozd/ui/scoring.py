"""Cards and scores as they are drawn: each number with the cells that gave it."""

from collections.abc import Iterable
from functools import cache

from voice_host._host.view import Part
from voice_host._zarihvozd.files.box import DECK_NAMES
from voice_host._zarihvozd.rules.examples import allowed_cells, example
from voice_host._zarihvozd.rules.forest import Forest
from voice_host._zarihvozd.rules.grid import Grid
from voice_host._zarihvozd.rules.state import Score
from voice_host._zarihvozd.rules.tracing import credits_of
from voice_host._zarihvozd.rules.wishes import Wish


class CreditView(Part, frozen=True):
    cells: list[str]  # "A1" is the top left corner of the rows that come with it
    counted: list[str]
    reason: str
    points: int


class ScoreView(Part, frozen=True):
    forest: list[str]
    cards: list[int]
    credits: list[list[CreditView]]  # by card
    bonus: int
    points: int


class LimitView(Part, frozen=True):
    forest: list[str]
    allowed: list[str]


class CardView(Part, frozen=True):
    tile: str
    deck: str
    name: str
    text: str
    example: list[str]
    credits: list[CreditView]  # of the example
    limit: LimitView | None


@cache
def card_view(wish: Wish) -> CardView:
    forest, grid = example(wish)
    bare = forest.without(forest.cells_of(wish.deck))
    limit = LimitView(grid.drawn(bare), grid.names(allowed_cells(wish, bare, grid)))
    return CardView(
        tile=wish.deck,
        deck=DECK_NAMES[wish.deck],
        name=wish.name,
        text=f"{wish.text} {wish.placement_text}".strip(),
        example=grid.drawn(forest),
        credits=_credit_views(wish, forest, grid),
        limit=limit if wish.placement else None,
    )


def score_view(score: Score, wishes: Iterable[Wish], size: int) -> ScoreView:
    grid = Grid.square(size, score.forest.corner)
    return ScoreView(
        forest=grid.drawn(score.forest),
        cards=list(score.cards),
        credits=[_credit_views(wish, score.forest, grid) for wish in wishes],
        bonus=score.bonus,
        points=score.points,
    )


def _credit_views(wish: Wish, forest: Forest, grid: Grid) -> list[CreditView]:
    return [
        CreditView(
            grid.names(credit.part), grid.names(credit.counted), credit.reason, credit.points
        )
        for credit in credits_of(wish, forest)
    ]

"""The game as the page and the terminal draw it."""

from collections.abc import Sequence

from voice_host._host.lines import Lines
from voice_host._host.view import Button, Part, Prompt
from voice_host._words.czech import joined
from voice_host._zarihvozd.files.box import DECK_NAMES, drawn
from voice_host._zarihvozd.rules.draft import Draft, is_playable
from voice_host._zarihvozd.rules.forest import CAT, EMPTY, SIZES, Forest
from voice_host._zarihvozd.rules.grid import Grid
from voice_host._zarihvozd.rules.moves import Lure, MoveCat, Plant
from voice_host._zarihvozd.rules.state import Phase, Player, Score, State, shapes_beside
from voice_host._zarihvozd.rules.wishes import Wish


class CardView(Part, frozen=True):
    tile: str
    deck: str
    name: str
    text: str


class SetupView(Part, frozen=True):
    players: tuple[Player, ...]
    decks: list[list[CardView]]
    wishes: list[str]
    longest_name: int


class PlayerView(Part, frozen=True):
    name: str
    computer: bool
    total: int
    ready: bool
    forest: list[str]


class ShapeView(Part, frozen=True):
    name: str
    rows: list[str]


class ScoreView(Part, frozen=True):
    cards: list[int]
    bonus: int
    points: int


class TableView(Part, frozen=True):
    round: int
    rounds: int
    size: int
    bonus: int
    scored: bool
    closing: bool
    pond: Sequence[str]
    shapes: list[ShapeView]
    cards: list[CardView]
    players: list[PlayerView]
    results: list[list[ScoreView]]
    winners: list[str]


class CellView(Part, frozen=True):
    name: str
    tile: str
    new: bool
    open: bool
    beyond: bool


class TurnView(Part, frozen=True):
    seat: int
    choosing: bool
    cells: list[list[CellView]]
    before: ScoreView
    after: ScoreView
    playable: Sequence[int] = ()
    slots: Sequence[int] = ()
    shapes: Sequence[int] = ()
    shape: int | None = None
    by_cat: bool = False


def card_view(wish: Wish) -> CardView:
    return CardView(
        tile=wish.deck,
        deck=DECK_NAMES[wish.deck],
        name=wish.name,
        text=f"{wish.text} {wish.placement_text}".strip(),
    )


def table_view(state: State, over: bool) -> TableView:
    setup, totals = state.setup, state.totals()
    players = [
        PlayerView(
            name=player.name,
            computer=player.computer,
            total=totals[player.name],
            ready=ready,
            forest=forest.rows(state.size),
        )
        for player, forest, ready in zip(setup.players, state.forests, state.ready, strict=True)
    ]
    return TableView(
        round=state.round,
        rounds=len(SIZES),
        size=state.size,
        bonus=setup.bonus[state.round - 1],
        scored=state.phase is not Phase.TURNS,
        closing=state.phase is Phase.TURNS and state.closing,
        pond=state.pond,
        shapes=[ShapeView(shape.name, drawn(shape)) for shape in setup.shapes],
        cards=[card_view(wish) for wish in setup.wishes],
        players=players,
        results=[[_score_view(score) for score in scores] for scores in state.results],
        winners=state.leaders() if over else [],
    )


def _score_view(score: Score) -> ScoreView:
    return ScoreView(list(score.cards), score.bonus, score.points)


def watched_view(state: State, seat: int, before: Forest) -> TurnView:
    """A forest that nobody is choosing in. What it has gained since `before` stands out."""
    return _turn_view(state, seat, before, state.forests[seat], None)


def draft_view(draft: Draft) -> TurnView:
    state, move = draft.state, draft.move
    lure = move if isinstance(move, Lure) else None
    pond = range(len(state.pond)) if state.phase is Phase.TURNS else ()
    return _turn_view(state, state.seat, state.forest, draft.forest, draft).but(
        playable=[slot for slot in pond if is_playable(state, slot)],
        slots=[lure.slot] if lure else list(draft.slots),
        shapes=draft.open_shapes(),
        shape=lure and lure.shape,
        by_cat=lure.shape not in shapes_beside(lure.slot) if lure else draft.by_cat,
    )


def _turn_view(
    state: State, seat: int, before: Forest, after: Forest, draft: Draft | None
) -> TurnView:
    grid = Grid.around(before, state.size)
    open_cells = draft.open_cells() if draft else set()
    reach = Grid.around(after, state.size)
    cells = [
        [
            CellView(
                name=grid.name((row, column)),
                tile=(tile := after.tiles.get((row, column), EMPTY)),
                new=before.tiles.get((row, column), EMPTY) not in (tile, CAT),
                open=(row, column) in open_cells,
                beyond=row not in reach.rows or column not in reach.columns,
            )
            for column in grid.columns
        ]
        for row in grid.rows
    ]
    return TurnView(
        seat=seat,
        choosing=draft is not None,
        cells=cells,
        before=_score_view(state.score_of(before)),
        after=_score_view(state.score_of(after)),
    )


def prompt_view(draft: Draft, lines: Lines) -> Prompt:
    state = draft.state
    line, buttons = _question(draft)
    shapes = joined([state.setup.shapes[shape].name for shape in draft.open_shapes()], "nebo")
    options = [Button(label, action) for action, label in buttons.items()]
    return Prompt(lines(line, name=state.player.name, shapes=shapes), options)


def _question(draft: Draft) -> tuple[str, dict[str, str]]:
    state, move = draft.state, draft.move
    cancel, confirm = {"cancel": "Zruš"}, {"confirm": "Potvrď"}
    cat = {"cat": "Kočka"} if state.cat_ready and not draft.by_cat else {}
    if state.phase is Phase.CATS:
        return "ask_cat", {"stay": "Zůstává"} | (confirm if isinstance(move, MoveCat) else {})
    if isinstance(move, Lure):
        return "ask_place", cancel | {"turn": "Otoč", "flip": "Převrať", "other": "Jinak"} | confirm
    if isinstance(move, Plant):
        return "ask_trees", cancel | (confirm if move.trees else {})
    refill = {"refill": "Nové bludičky"} if state.may_refill or draft.by_cat else {}
    if draft.slots and draft.by_cat:
        return "ask_any_shape", cancel | refill
    if draft.slots:
        return "ask_shape" if draft.open_shapes() else "ask_cat_shape", cancel | cat
    if draft.by_cat:
        return "ask_wisp_by_cat", cancel | refill
    return "ask_wisp", {"trees": "Stromy"} | cat | refill

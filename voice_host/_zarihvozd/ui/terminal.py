"""Draws Zářihvozd's view in a terminal."""

from collections.abc import Iterator

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from voice_host._host.view import View
from voice_host._zarihvozd.rules.forest import CAT, EMPTY, HAT, HEART, ORB, PUMPKIN, TREE
from voice_host._zarihvozd.rules.state import shapes_beside
from voice_host._zarihvozd.ui.view import TableView, TurnView

_TILES = {
    HEART: ("srdce", "bold red1"),
    ORB: ("orb", "bold deep_sky_blue1"),
    PUMPKIN: ("dýně", "bold dark_orange"),
    HAT: ("čaroklobouk", "bold medium_purple1"),
    TREE: ("strom", "green"),
    CAT: ("kočka", "bold yellow"),
    EMPTY: ("", "dim"),
}
_OPEN = "+"


class Painter:
    """Prints only what is new. The pond and the grid are printed for a person on turn."""

    def __init__(self) -> None:
        self._printed: dict[str, object] = {}

    def __call__(self, view: View) -> Iterator[RenderableType]:
        table, turn = view.table, view.turn
        if not (isinstance(table, TableView) and isinstance(turn, TurnView)):
            return
        if self._is_new("cards", table.cards):
            yield from _cards(table)
        if self._is_new("results", table.results) and table.scored:
            yield _breakdown(table)
        # Only once the host waits, so that a line of several choices prints one grid.
        if not (turn.choosing and not view.speaking and view.prompt):
            return
        if self._is_new("pond", (table.pond, table.players)) and not table.scored:
            yield _pond(table, turn.seat)
        if self._is_new("turn", turn):
            yield _grid(turn)
            yield Text(view.prompt.text)

    def _is_new(self, part: str, value: object) -> bool:
        before, self._printed[part] = self._printed.get(part), value
        return before != value


def _cards(table: TableView) -> Iterator[Text]:
    for card in table.cards:
        title = f"{card.deck.capitalize()} ({card.tile}), {card.name}: "
        yield Text.assemble((title, _TILES[card.tile][1]), card.text)
    yield Text(f"C je kočka, {_OPEN} pole, které lze vybrat, a [ ] dílek před potvrzením.", "dim")


def _pond(table: TableView, seat: int) -> Table:
    cat = "připravená" if table.players[seat].ready else "schovaná"
    pond = Table(show_header=False, box=box.ROUNDED, caption=f"Kočka je {cat}.")
    for slot, wisp in enumerate(table.pond):
        if wisp != EMPTY:
            shapes = [table.shapes[shape] for shape in shapes_beside(slot)]
            drawn = (f"{shape.name} {'/'.join(shape.rows)}" for shape in shapes)
            pond.add_row(str(slot + 1), Text(*_TILES[wisp]), *drawn)
    return pond


def _grid(turn: TurnView) -> Text:
    text = Text("   " + "".join(f" {cell.name[0]} " for cell in turn.cells[0]))
    for number, row in enumerate(turn.cells, 1):
        text.append(f"\n{number:>2} ")
        for cell in row:
            mark = _OPEN if cell.open and cell.tile == EMPTY else cell.tile
            text.append(f"[{mark}]" if cell.new else f" {mark} ", _TILES[cell.tile][1])
    if gain := turn.after.points - turn.before.points:
        text.append(f"  body: {gain:+}")
    return text


def _breakdown(table: TableView) -> Table:
    players, scores = table.players, table.results[-1]
    sheet = Table(f"{table.round}. kolo", box=box.ROUNDED)
    for player in players:
        sheet.add_column(player.name, justify="right")
    sheet.add_row("", *("\n".join(player.forest) for player in players), end_section=True)
    for number, card in enumerate(table.cards):
        sheet.add_row(f"{card.deck} ({card.name})", *(str(s.cards[number]) for s in scores))
    sheet.add_row("plný les", *(str(score.bonus) for score in scores), end_section=True)
    sheet.add_row("za kolo", *(str(score.points) for score in scores), style="bold")
    sheet.add_row("celkem", *(str(player.total) for player in players))
    return sheet

"""Draws Zářihvozd's view in a terminal."""

from collections.abc import Iterable, Iterator, Sequence
from string import ascii_uppercase

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from voice_host._host.view import View
from voice_host._zarihvozd.files.scoresheet import credit_text
from voice_host._zarihvozd.rules.forest import (
    CAT,
    EMPTY,
    HAT,
    HEART,
    ORB,
    PUMPKIN,
    TREE,
    WISP_NAMES,
)
from voice_host._zarihvozd.rules.state import shapes_beside
from voice_host._zarihvozd.ui.scoring import CreditView
from voice_host._zarihvozd.ui.view import TableView, TurnView

_STYLES = {
    HEART: "bold red1",
    ORB: "bold deep_sky_blue1",
    PUMPKIN: "bold dark_orange",
    HAT: "bold medium_purple1",
    TREE: "green",
    CAT: "bold yellow",
    EMPTY: "dim",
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
            if table.over:  # there is no turn left in which to ask for it
                yield _points(table)
            yield _breakdown(table)
        if self._is_new("sheet", table.sheet) and table.sheet:
            yield _examples(table) if table.sheet.topic == "rules" else _points(table)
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
        yield Text.assemble((title, _STYLES[card.tile]), card.text)
    yield Text(f"C je kočka, {_OPEN} pole, které lze vybrat, a [ ] dílek před potvrzením.", "dim")


def _examples(table: TableView) -> Table:
    sheet = Table("Karta", "Příklad", "Body", box=box.ROUNDED, show_lines=True)
    for card in table.cards:
        sheet.add_row(f"{card.name}\n{card.text}", _named(card.example), _credits(card.credits))
    return sheet


def _points(table: TableView) -> Table:
    sheet = Table("Les", "Odkud jsou body", box=box.ROUNDED, show_lines=True)
    for player in table.players:
        by_card = zip(table.cards, player.now.cards, player.now.credits, strict=True)
        lines = [
            f"{card.name}: {points}\n{_credits(each)}" for card, points, each in by_card if each
        ]
        lines += [f"plný les: {player.now.bonus}"] * bool(player.now.bonus)
        sheet.add_row(f"{player.name}\n{_named(player.now.forest)}", "\n".join(lines))
    return sheet


def _named(rows: Sequence[str]) -> str:
    """With the letters and numbers that name its cells."""
    head = " ".join(" " + ascii_uppercase[: len(rows)])
    return "\n".join([head, *(" ".join(f"{number}{row}") for number, row in enumerate(rows, 1))])


def _credits(credits: Iterable[CreditView]) -> str:
    return "\n".join(credit_text(c.cells, c.counted, c.reason, c.points) for c in credits)


def _pond(table: TableView, seat: int) -> Table:
    cat = "připravená" if table.players[seat].ready else "schovaná"
    pond = Table(show_header=False, box=box.ROUNDED, caption=f"Kočka je {cat}.")
    for slot, wisp in enumerate(table.pond):
        if wisp != EMPTY:
            shapes = [table.shapes[shape] for shape in shapes_beside(slot)]
            drawn = (f"{shape.name} {'/'.join(shape.rows)}" for shape in shapes)
            pond.add_row(str(slot + 1), Text(WISP_NAMES[wisp], _STYLES[wisp]), *drawn)
    return pond


def _grid(turn: TurnView) -> Text:
    text = Text("   " + "".join(f" {cell.name[0]} " for cell in turn.cells[0]))
    for number, row in enumerate(turn.cells, 1):
        text.append(f"\n{number:>2} ")
        for cell in row:
            mark = _OPEN if cell.open and cell.tile == EMPTY else cell.tile
            text.append(f"[{mark}]" if cell.new else f" {mark} ", _STYLES[cell.tile])
    if gain := turn.after.points - turn.before.points:
        text.append(f"  body: {gain:+}")
    return text


def _breakdown(table: TableView) -> Table:
    players, scores = table.players, table.results[-1]
    sheet = Table(f"{table.round}. kolo", box=box.ROUNDED)
    for player in players:
        sheet.add_column(player.name, justify="right")
    sheet.add_row("", *("\n".join(player.now.forest) for player in players), end_section=True)
    for number, card in enumerate(table.cards):
        sheet.add_row(f"{card.deck} ({card.name})", *(str(s.cards[number]) for s in scores))
    sheet.add_row("plný les", *(str(score.bonus) for score in scores), end_section=True)
    sheet.add_row("za kolo", *(str(score.points) for score in scores), style="bold")
    sheet.add_row("celkem", *(str(player.total) for player in players))
    return sheet

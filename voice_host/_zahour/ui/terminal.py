"""Draws Žahour's view in a terminal."""

from collections.abc import Iterator

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from voice_host._host.view import View
from voice_host._zahour.ui.view import RoundView, TableView, WordView

_STYLES = {
    "red": "white on red3",
    "blue": "white on blue3",
    "green": "black on green3",
    "yellow": "black on yellow1",
    "purple": "white on dark_magenta",
    "orange": "black on dark_orange",
}
_VERDICTS = {
    "ignored": ("nepočítá se", "dim"),
    "talk": ("hovor", "dim"),
    "choice": ("volba pole", "cyan"),
    "valid": ("platí", "green"),
    "unknown": ("neznám", "yellow"),
    "accepted": ("uznáno", "green"),
    "rejected": ("neuznáno", "red"),
    "used": ("už bylo", "red"),
    "misfit": ("nepatří k poli", "red"),
}


def board_table(table: TableView) -> Table:
    styles = {player.name: _STYLES[player.colour] for player in table.players}
    scores = Text("  ").join(
        Text(f" {player.name} {player.score} ", styles[player.name])
        for player in table.players
        if not player.away
    )
    grid = Table(show_header=False, show_lines=True, box=box.ROUNDED, padding=0, caption=scores)
    for _ in range(table.size):
        grid.add_column(justify="center", overflow="fold", min_width=min(14, 68 // table.size))
    cells = [
        Text(
            f"{field.category}\n{'★' * field.stars} {field.owner or ''}".rstrip(),
            f"{styles.get(field.owner or '', '')} {'bold underline' * field.path}",
        )
        for field in table.fields
    ]
    for start in range(0, len(cells), table.size):
        grid.add_row(*cells[start : start + table.size])
    return grid


def heard_line(word: WordView) -> Text:
    verdict, style = _VERDICTS[word.verdict]
    speaker = f"{word.speaker}: " if word.speaker else ""
    return Text(f"  {speaker}{word.text}{'?' * word.doubtful} ({verdict})", style)


class Painter:
    """Prints only what is new."""

    def __init__(self) -> None:
        self._board: object = None
        self._letter: str | None = None
        self._round = 0
        self._words: list[WordView] = []

    def __call__(self, view: View) -> Iterator[RenderableType]:
        table, round_ = view.table, view.round
        if isinstance(table, TableView) and self._board != (table.fields, table.players):
            self._board = table.fields, table.players
            yield board_table(table)
        if not isinstance(round_, RoundView):
            return
        if heard := round_.heard:
            printed = self._words if heard.round == self._round else []
            yield from (heard_line(word) for word in heard.words if word not in printed)
            self._round, self._words = heard.round, heard.words
        if round_.letter and (round_.letter != self._letter):
            yield Text.assemble("  ", (f"  {round_.letter.replace('*', '☺')}  ", "bold reverse"))
        self._letter = round_.letter

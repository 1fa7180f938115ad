"""Draws Žahour's view in a terminal."""

from collections.abc import Iterator

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from voice_host._host.stage import View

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


def board_table(table: View) -> Table:
    styles = {player["name"]: _STYLES[player["colour"]] for player in table["players"]}
    scores = Text("  ").join(
        Text(f" {player['name']} {player['score']} ", styles[player["name"]])
        for player in table["players"]
        if not player["away"]
    )
    grid = Table(show_header=False, show_lines=True, box=box.ROUNDED, padding=0, caption=scores)
    for _ in range(table["size"]):
        grid.add_column(justify="center", overflow="fold", min_width=min(14, 68 // table["size"]))
    cells = [
        Text(
            f"{field['category']}\n{'★' * field['stars']} {field['owner'] or ''}".rstrip(),
            f"{styles.get(field['owner'], '')} {'bold underline' * field['path']}",
        )
        for field in table["fields"]
    ]
    for start in range(0, len(cells), table["size"]):
        grid.add_row(*cells[start : start + table["size"]])
    return grid


def heard_line(word: View) -> Text:
    verdict, style = _VERDICTS[word["verdict"]]
    speaker = f"{word['speaker']}: " if word["speaker"] else ""
    return Text(f"  {speaker}{word['text']}{'?' * word['doubtful']} ({verdict})", style)


class Painter:
    """Prints only what is new."""

    def __init__(self) -> None:
        self._board: object = None
        self._letter: str | None = None
        self._heard: list[View] = []

    def __call__(self, view: View, changed: View) -> Iterator[RenderableType]:
        table, round_ = changed.get("table"), changed.get("round")
        if table and self._board != (board := (table["fields"], table["players"])):
            self._board = board
            yield board_table(table)
        if not round_:
            return
        if round_["letter"] and round_["letter"] != self._letter:
            yield Text.assemble("  ", (f"  {round_['letter'].replace('*', '☺')}  ", "bold reverse"))
        yield from (heard_line(word) for word in round_["heard"] if word not in self._heard)
        self._letter, self._heard = round_["letter"], round_["heard"]

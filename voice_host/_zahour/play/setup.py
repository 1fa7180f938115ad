"""Asks who plays and what, in the terminal and on the page at once."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from rich.text import Text

from voice_host._base.document import Node, from_data
from voice_host._base.errors import UserError
from voice_host._host.evening import setup_reply, typed_names
from voice_host._host.host import refusal
from voice_host._host.session import Session
from voice_host._words.category import name_key
from voice_host._words.czech import sort_key
from voice_host._zahour.files.boards import DEFAULT, RANDOM, Boards, Plan, save_own
from voice_host._zahour.files.gamefile import COLOURS, GameFile, parse_game
from voice_host._zahour.play.game import stored_setup

_VARIANTS = {"speed": "rychlostní", "timed": "časová"}


class _ChosenOnPage(Exception):
    def __init__(self, game: GameFile) -> None:
        self.game = game


class Setup:
    def __init__(self, session: Session, boards: Boards, board: str | None) -> None:
        """`board` is the command line's choice."""
        self._session = session
        self._boards = boards
        self._board = board or (next(iter(RANDOM)) if boards.include else None)
        self.on_page = False

    def ask(self) -> GameFile:
        last = self._last_time()
        setup = self._offer(last) if self._session.has_screen else None
        self._session.host.stage.renew(phase="setup", setup=setup, table=None, round=None)
        try:
            return self._ask_in_terminal(last)
        except _ChosenOnPage as chosen:
            self.on_page = True
            return chosen.game

    def _last_time(self) -> dict[str, Any] | None:
        if not (stored := self._session.last()):
            return None
        game = stored_setup(stored)
        data = game.settings.to_data()
        last = {name: data[name] for name in ("variant", "players", "board", "die", "brief")}
        if self._board:
            return last | {"board": self._board, "language": None}
        # A board from a file, or one that is gone, comes back as its rows.
        if game.board_name and self._boards.knows(game.board_name):
            last["board"] = game.board_name
        return last | {"language": game.language}

    def _offer(self, last: dict[str, Any] | None) -> dict[str, Any]:
        boards: list[dict[str, Any]] = [{"name": name, "rows": None} for name in RANDOM]
        for path in self._boards.paths():
            try:
                plan = self._boards.read(path, {})
            except UserError as error:
                self._session.host.notify(str(error))
            else:
                boards.append({"name": plan.name, "rows": plan.board.rows()})
        preferred = name_key(self._board or DEFAULT)
        boards.sort(key=lambda board: name_key(board["name"]) != preferred)
        lexicons = sorted(self._boards.library.catalogue(), key=lambda item: sort_key(item.name))
        categories = [{"name": c.name, "stars": c.stars, "general": c.general} for c in lexicons]
        return {"last": last, "boards": boards, "categories": categories, "colours": COLOURS}

    def _ask_in_terminal(self, last: dict[str, Any] | None) -> GameFile:
        game = last or {"players": [], "variant": "speed", "board": self._board or DEFAULT}
        names = ", ".join(_written(player) for player in game["players"])
        self._session.terminal.print(
            "Hru nastavte na stránce, nebo tady." if self._session.has_screen else "Nová hra."
        )
        question = "Kdo hraje? Jména oddělte čárkou, tým spojte plusem (Anna, Bob + Cyril)."
        game = self._settle(game, "players", question, names)
        question = "Varianta: 1 rychlostní (všichni najednou), 2 časová (střídáte se)?"
        game = self._settle(game, "variant", question, _VARIANTS[game["variant"]])
        board = self._board or game["board"]
        return self._parse(from_data(game | {"board": board}), Path())

    def _settle(self, game: dict[str, Any], key: str, question: str, offer: str) -> dict[str, Any]:
        """Asks until the answer is good. An empty one takes the offer."""
        while True:
            self._session.terminal.print(
                Text(question + f" [Enter: {offer}]" * bool(offer), "bold")
            )
            answer = self._line(can_default=bool(offer))
            if offer and not answer:
                return game
            value = _players(answer, game["players"]) if key == "players" else _variant(answer)
            try:
                if not value:
                    raise UserError("Napište jména." if key == "players" else "Napište 1, nebo 2.")
                trial = {"players": game["players"], key: value}
                parse_game(from_data(trial), replace(self._boards, include=()))
            except UserError as error:
                self._session.terminal.print(Text(refusal(error), "yellow"))
            else:
                return game | {key: value}

    def _line(self, can_default: bool) -> str:
        host = self._session.host
        while action := setup_reply(self._session):
            if action.name != "begin":
                return action.value
            try:
                raise _ChosenOnPage(self._from_page(action.data))
            except UserError as error:
                host.notify(refusal(error))
        if can_default:
            return ""
        raise UserError("Nevím, kdo hraje. Zadejte jména, nebo použijte --config.")

    def _from_page(self, form: Node) -> GameFile:
        game = self._parse(form.required("game"), None)
        if (name := form.mapping().get("save_as")) and name.value != "":
            save_own(name.text(), Plan(game.settings.board, None, game.settings.categories))
            game = replace(game, board_name=name.text())
        self._session.host.stage.show(notice=None)
        return game

    def _parse(self, game: Node, folder: Path | None) -> GameFile:
        return parse_game(game, replace(self._boards, judge_unknown=True), folder)


def _written(player: dict[str, Any]) -> str:
    return " + ".join(player["members"]) or str(player["name"])


def _players(answer: str, before: list[dict[str, Any]]) -> list[object]:
    """Those who played last time keep their words and seconds."""
    known = {_written(player): player for player in before}
    players: list[object] = []
    for part in typed_names(answer, spaced="+" in answer or answer in known):
        members = [name.strip() for name in part.split("+")]
        player = {"name": " a ".join(members), "members": members if len(members) > 1 else []}
        earlier = known.get(" + ".join(members), {})
        players.append(player | {k: earlier[k] for k in ("words", "seconds") if k in earlier})
    return players


def _variant(answer: str) -> str | None:
    for number, (variant, name) in enumerate(_VARIANTS.items(), 1):
        spellings = (str(number), variant, name_key(name))
        if name_key(answer) and any(text.startswith(name_key(answer)) for text in spellings):
            return variant
    return None

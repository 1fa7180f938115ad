"""Žahour's set-up: its form, and its two questions in the terminal."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from voice_host._base.document import Node, from_data
from voice_host._base.errors import UserError
from voice_host._base.text import tidy
from voice_host._host.actions import Action, Source
from voice_host._host.host import Host
from voice_host._host.setup import Setup
from voice_host._host.typed import typed_names
from voice_host._store.games import StoredGame
from voice_host._words.category import name_key
from voice_host._words.czech import sort_key
from voice_host._zahour.files.answers import save_answers
from voice_host._zahour.files.boards import DEFAULT, RANDOM, Boards, Plan, save_own
from voice_host._zahour.files.choices import noted_kind
from voice_host._zahour.files.gamefile import COLOURS, GameFile, parse_game
from voice_host._zahour.play.board_shelf import BoardChange, BoardShelf
from voice_host._zahour.play.game import stored_setup
from voice_host._zahour.play.lists import ListDesk
from voice_host._zahour.ui.forms import Answers, Begin
from voice_host._zahour.ui.view import CategoryOffer, SetupView

_VARIANTS = {"speed": "rychlostní", "timed": "časová"}


class ZahourSetup(Setup[GameFile]):
    unanswered = "Nevím, kdo hraje. Zadejte jména, nebo použijte --config."

    def __init__(
        self, host: Host, boards: Boards, board: str | None, stored: StoredGame | None
    ) -> None:
        """`board` is the command line's choice, and `stored` the last game."""
        super().__init__(host)
        self._boards = boards
        self._board = board or (next(iter(RANDOM)) if boards.include else None)
        last = None
        with suppress(UserError):  # a game that cannot be read must not stand in a new one's way
            last = self._last_time(stored) if stored else None
        self._shelf = BoardShelf(host, boards, (last or {}).get("categories", {}))
        self._game = last or {"players": [], "variant": "speed", "board": self._board or DEFAULT}
        self._key = "players"  # that the terminal asks about
        self._lists = ListDesk(host, self._show_lists)
        if host.equipment.screen:
            self.form = self._offer(last)
            for problem in boards.library.problems:
                host.notify(problem)

    def _show_lists(self, changed: bool) -> None:
        assert isinstance(self.form, SetupView)
        if changed:
            self._boards.library.refresh()
        form = self._offer(self.form.last) if changed else self.form
        self.form = form.but(lists=self._lists.replies)

    def _last_time(self, stored: StoredGame) -> dict[str, Any]:
        game = stored_setup(stored)
        data = game.settings.to_data()
        last = {name: data[name] for name in ("variant", "players", "board", "die", "brief")}
        if self._board:
            return last | {"board": self._board, "language": None}
        # A board from a file, or one that is gone, comes back as its rows.
        if game.board_name and self._boards.knows(game.board_name):
            last["board"] = game.board_name
        else:
            last["categories"] = data["categories"]
        return last | {"language": game.language}

    def _offer(self, last: dict[str, Any] | None) -> SetupView:
        boards = self._shelf.offers(self._board or DEFAULT)
        lexicons = sorted(self._boards.library.catalogue(), key=lambda item: sort_key(item.name))
        categories = [CategoryOffer(c.name, c.stars, c.general) for c in lexicons]
        return SetupView(last, boards, categories, COLOURS)

    def question(self) -> tuple[str, str]:
        if self._key == "players":
            question = "Kdo hraje? Jména oddělte čárkou, tým spojte plusem (Anna, Bob + Cyril)."
            return question, ", ".join(_written(player) for player in self._game["players"])
        question = "Varianta: 1 rychlostní (všichni najednou), 2 časová (střídáte se)?"
        return question, _VARIANTS[self._game["variant"]]

    def answer(self, line: str) -> GameFile | None:
        game, key = self._game, self._key
        if line or not self.question()[1]:
            value = _players(line, game["players"]) if key == "players" else _variant(line)
            if not value:
                raise UserError("Napište jména." if key == "players" else "Napište 1, nebo 2.")
            trial = {"players": game["players"], key: value}
            parse_game(from_data(trial), replace(self._boards, include=()))
            self._game = game | {key: value}
        if key == "players":
            self._key = "variant"
            return None
        board = self._board or game["board"]
        if not self._board and board == DEFAULT:
            board = ""  # the usual one for these players
        return self._parse(from_data(self._game | {"board": board}), Path())

    def act(self, action: Action, source: Source) -> bool:
        if isinstance(action, Answers) and isinstance(self.form, SetupView):
            save_answers(action.value, action.typed)
            self.form = self._offer(self.form.last)
            return True
        if isinstance(action, BoardChange) and isinstance(self.form, SetupView):
            kept = self._shelf.change(action)
            self.form = self._offer(self.form.last).but(kept=kept, lists=self.form.lists)
            return True
        if not isinstance(action, Begin):
            return self._lists.act(action)
        game = self._parse(from_data(self._shelf.completed(action.game, action.source)), None)
        if name := tidy(action.save_as):
            plan = Plan(game.settings.board, None, game.settings.categories)
            save_own(name, plan, action.replace)
            game = replace(game, board_name=name)
        self.done(game)
        return True

    def _parse(self, game: Node, folder: Path | None) -> GameFile:
        return parse_game(game, replace(self._boards, judge_unknown=True), folder)


def _written(player: dict[str, Any]) -> str:
    return " + ".join(player["members"]) or str(player["name"])


def _players(answer: str, before: list[dict[str, Any]]) -> list[object]:
    """Those who played last time keep what was set for them, unless a note says otherwise."""
    known = {_written(player): player for player in before}
    players: list[object] = []
    for part in typed_names(answer, spaced="+" in answer or "(" in answer or answer in known):
        part, kind = noted_kind(part)
        members = [name.strip() for name in part.split("+")]
        player = {"name": " a ".join(members), "members": members if len(members) > 1 else []}
        earlier = known.get(" + ".join(members), {})
        kept = ("words", "seconds", "child", "computer")
        players.append(player | (kind or {k: earlier[k] for k in kept if k in earlier}))
    return players


def _variant(answer: str) -> str | None:
    for number, (variant, name) in enumerate(_VARIANTS.items(), 1):
        spellings = (str(number), variant, name_key(name))
        if name_key(answer) and any(text.startswith(name_key(answer)) for text in spellings):
            return variant
    return None

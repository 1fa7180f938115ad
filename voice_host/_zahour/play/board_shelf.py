"""The boards that the set-up offers, and the page's changes to the table's own."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from voice_host._base.document import from_data
from voice_host._base.errors import UserError
from voice_host._base.text import tidy
from voice_host._host.host import Host
from voice_host._words.category import name_key, parse_categories
from voice_host._zahour.files import boards as files
from voice_host._zahour.files.answers import answers_for
from voice_host._zahour.files.boards import RANDOM, Boards, Plan
from voice_host._zahour.files.fields import parse_rows
from voice_host._zahour.ui.forms import DeleteBoard, RenameBoard, SaveBoard
from voice_host._zahour.ui.view import BoardOffer, KeptBoard

BoardChange = SaveBoard | RenameBoard | DeleteBoard


class BoardShelf:
    def __init__(self, host: Host, boards: Boards, last_lists: Mapping[str, object]) -> None:
        """`last_lists` are the categories of the last game's board, if that has no name."""
        self._host = host
        # A board whose lexicon is gone can still be played, mended or deleted.
        self._boards = replace(boards, judge_unknown=True, include=())
        self._lists = {"": last_lists}  # by board

    def offers(self, preferred: str) -> list[BoardOffer]:
        offers, own = [BoardOffer(name, None, {}, {}) for name in RANDOM], files.own_names()
        for path in self._boards.paths():
            try:
                plan = self._boards.read(path, {})
                answers = answers_for(name := str(plan.name), plan.judged)
            except UserError as error:
                self._host.notify(str(error))
                continue
            self._lists[name] = {title: words.to_data() for title, words in plan.categories.items()}
            listed = {title: bool(words.entries) for title, words in plan.categories.items()}
            offers.append(BoardOffer(name, plan.board.rows(), answers, listed, name in own))
        return sorted(offers, key=lambda board: name_key(board.name) != name_key(preferred))

    def completed(self, game: dict[str, Any], source: str) -> dict[str, Any]:
        """An edited board keeps the words that its source lists for the fields that are left."""
        if not isinstance(game.get("board"), list):
            return game
        fields = {name_key(field.category) for field, _ in parse_rows(from_data(game["board"]))}
        given = parse_categories(from_data(game.get("categories", {})))
        lists = {name: words.to_data() for name, words in given.items()}
        merged = {**self._lists.get(source, {}), **lists}
        return game | {"categories": {n: merged[n] for n in merged if name_key(n) in fields}}

    def change(self, form: BoardChange) -> KeptBoard | None:
        match form:
            case SaveBoard(name, request):
                game = from_data(self.completed(form.game, form.source))
                listed = parse_categories(game.required("categories"))
                plan = self._boards.plan(game.required("board"), listed, None)
                files.save_own(name, Plan(plan.board, None, plan.categories), form.replace)
            case RenameBoard(old_name, request, name):
                files.rename_own(old_name, name)
            case DeleteBoard(name):
                files.delete_own(name)
                return None
        return KeptBoard(request, tidy(name))

"""A game in progress: its state, and the store's copy of it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from voice_host._base.document import from_data
from voice_host._base.errors import UserError
from voice_host._host.session import Session
from voice_host._store.database import damaged
from voice_host._store.games import StoredGame
from voice_host._store.words import TableWords
from voice_host._words.category import Category
from voice_host._words.library import Library
from voice_host._zahour.files.boards import Boards
from voice_host._zahour.files.changes import CHANGE_TYPES, change_events, game_over, parse_change
from voice_host._zahour.files.faces import die_faces
from voice_host._zahour.files.gamefile import GameFile, parse_game
from voice_host._zahour.rules import die
from voice_host._zahour.rules.die import Face
from voice_host._zahour.rules.referee import Referee
from voice_host._zahour.rules.state import Change, RoundEnded, RoundUndone, State


class Game:
    """With no session it is a practice, of which nothing is stored or sent."""

    def __init__(
        self, state: State, categories: Sequence[Category], dice: Random, session: Session | None
    ) -> None:
        self.referee = Referee(state, categories)
        self.faces = die_faces(categories)
        self.dice = dice
        self.session = session
        self.changes: list[Change] = []
        self.unplayed: Face | None = None  # was rolled for a round that was interrupted
        self._rolls = 0

    @property
    def state(self) -> State:
        return self.referee.state

    @property
    def letters_left(self) -> tuple[Face, ...]:
        return self.state.settings.letters[self._rolls :]

    def roll(self) -> Face:
        scripted = self.letters_left[:1]
        self._rolls += 1
        return scripted[0] if scripted else die.roll(self.faces, self.dice, self.referee.answerable)

    def send(self, event: dict[str, Any]) -> None:
        if self.session:
            self.session.emit(event)

    def round_started(self, face: Face) -> None:
        self.unplayed = face
        details = {"letter": str(face), "player": self.state.on_turn.name, "rolls": self._rolls}
        self.send({"type": "round_started", **details})

    def apply(self, *changes: Change, unplayed: Face | None = None) -> None:
        """All of them are on disk before any is sent. Play goes on with the `unplayed` letter."""
        states = [self.state]
        for change in changes:
            states.append(states[-1].after(change))
        if self.session and self.session.stored:
            steps = list(zip(changes, states[1:], strict=True))
            events = [event for change, after in steps for event in change_events(change, after)]
            events[-1] |= {"unplayed": str(unplayed)} if unplayed else {}
            events += [game_over(states[-1])] if states[-1].end else []
            with self.session.database.transaction():
                self.session.stored.append(*events)
                for change, after in steps:
                    _keep_words(self.session.stored, change, after)
            self.session.events.send(*events)
        for change in changes:
            self._advance(change)
        self.unplayed = unplayed or self.unplayed

    def _advance(self, change: Change) -> None:
        self.referee = Referee(self.state.after(change), self.referee.categories)
        self.changes.append(change)
        if isinstance(change, RoundEnded | RoundUndone):
            self.unplayed = None

    def catch_up(self, stored: StoredGame) -> None:
        for event in stored.events():
            node = from_data(event)
            try:
                if event.get("type") in CHANGE_TYPES:
                    self._advance(parse_change(node, self.state))
                    if "unplayed" in event:
                        self.unplayed = Face.parse(node.required("unplayed").text())
                elif event.get("type") == "round_started":
                    self.unplayed = Face.parse(node.required("letter").text())
                    self._rolls = node.required("rolls").integer(0, 10**9)
            except (UserError, ValueError) as error:
                raise damaged(str(error)) from None


def _keep_words(stored: StoredGame, change: Change, after: State) -> None:
    words = TableWords(stored.database)
    words.take_back(stored.id, len(after.rounds))
    for award in change.outcome.awards if isinstance(change, RoundEnded) else ():
        category = after.settings.board.fields[award.cell].category
        for word in award.learned:
            words.add(category, word, stored.id, len(after.rounds))


def setup_data(state: State, file: GameFile) -> dict[str, object]:
    game = state.settings.to_data() | {"first": state.first, "language": file.language}
    voices = {name: [str(path.resolve()) for path in paths] for name, paths in file.voices.items()}
    return {"game": game, "board_name": file.board_name, "voices": voices}


def stored_setup(stored: StoredGame) -> GameFile:
    setup = stored.setup()
    # Whether a lexicon still exists is settled later, so that a lost one cannot lose the game.
    boards = Boards(Library([]), Random(), judge_unknown=True)
    try:
        root = from_data(setup.get("game"))
        game = parse_game(root, boards)
        listed = from_data(setup.get("voices")).mapping().items()
        voices = {name: [Path(str(path.value)) for path in paths.items()] for name, paths in listed}
    except UserError as error:
        raise damaged(str(error)) from None
    given = root.required("categories").mapping()
    categories = {name: c for name, c in game.settings.categories.items() if name in given}
    settings = replace(game.settings, categories=categories)
    return replace(game, settings=settings, board_name=setup.get("board_name"), voices=voices)

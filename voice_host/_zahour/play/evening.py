"""An evening of Žahour: set-up, lobby, games and rematches."""

import argparse
import math
from dataclasses import replace
from pathlib import Path
from random import Random

from voice_host._base.document import Node, load
from voice_host._base.errors import UserError
from voice_host._host.enrolment import Enrolment
from voice_host._host.evening import game_to_resume, scores_text
from voice_host._host.host import InputEnded, Option, command
from voice_host._host.inbox import Action
from voice_host._host.session import GameKind, Session, open_session
from voice_host._recognition.engines import chosen_model
from voice_host._store.games import StoredGame
from voice_host._store.voices import Voices
from voice_host._store.words import TableWords
from voice_host._words.library import Library
from voice_host._words.resolve import preload_in_background
from voice_host._zahour.files.boards import RANDOM, Boards, is_file_name
from voice_host._zahour.files.changes import game_started
from voice_host._zahour.files.gamefile import GameFile, parse_game
from voice_host._zahour.play.director import Director
from voice_host._zahour.play.game import Game, setup_data, stored_setup
from voice_host._zahour.play.narration import Narrator
from voice_host._zahour.play.recording import Recorder, check_folder
from voice_host._zahour.play.roster import Roster
from voice_host._zahour.play.setup import Setup
from voice_host._zahour.play.vocabulary import board_categories
from voice_host._zahour.rules.die import Face, roll_for_start
from voice_host._zahour.rules.settings import Variant
from voice_host._zahour.rules.state import State
from voice_host._zahour.ui.terminal import Painter
from voice_host._zahour.ui.view import table_view


def play(options: argparse.Namespace) -> None:
    if options.enrol and options.typed:
        raise UserError("Hlasy se bez mikrofonu učit nedají. Vynechte --enrol, nebo --typed.")
    boards = Boards(Library.with_users(), Random(options.seed), include=options.include)
    config = _read_config(options, boards)
    kind = GameKind(
        "zahour", "Žahour", "zahour-lines.yaml", Path(__file__).parents[1] / "ui" / "web", Painter()
    )
    with open_session(options, kind) as session:
        # The dictionary loads while the host greets, and not in the middle of a round.
        preload_in_background(["cs"])
        _Evening(session, options, boards).run(config)


def _read_config(options: argparse.Namespace, boards: Boards) -> GameFile | None:
    """Refuses bad options and files before any device or model is opened."""
    for name in options.include:
        boards.library.lexicon(name)
    if options.record:
        check_folder(options.record)
    board = options.board and Node(options.board, "--board")
    if board:
        boards.plan(board, {}, Path())
    if not options.config:
        return None
    root = load(options.config)
    if board:
        if is_file_name(options.board):
            board.value = str(Path(options.board).expanduser().resolve())
        root.value = {**root.mapping(), "board": board}
    return parse_game(root, boards, options.config.parent)


class _Evening:
    def __init__(self, session: Session, options: argparse.Namespace, boards: Boards) -> None:
        self._session = session
        self._host = session.host
        self._options = options
        self._boards = boards
        self._roster = Roster(session.host, Enrolment(session.host, Voices(session.database)))

    def run(self, config: GameFile | None) -> None:
        if config:
            self._roster.take_recordings(config)
        if stored := game_to_resume(self._session, self._options.resume, offer=not config):
            file = stored_setup(stored)
            game = self._resume(stored, file)
        else:
            file = config or self._set_up()
            game = self._begin(file, enrol=self._options.enrol and bool(config))
        while (wish := self._play(file, game)) != "end":
            file = self._rematch(file, game) if wish == "rematch" else self._set_up()
            game = self._begin(file, rematch=wish == "rematch")
        self._host.say("goodbye")

    def _new_game(
        self, file: GameFile, practice: bool = False, stored: StoredGame | None = None
    ) -> Game:
        settings = file.settings
        # What a resumed game has learned is used up in it, or else taken back with its round.
        accepted = TableWords(self._session.database).all(stored.id if stored else None)
        categories = board_categories(settings, self._boards.library, accepted)
        if foreign := {category.language for category in categories} - {"cs"}:
            preload_in_background(foreign)
        self._host.lines.brief = self._options.brief or settings.brief
        state = State(settings, file.first or settings.players[0].name)
        return Game(state, categories, self._boards.dice, None if practice else self._session)

    def _resume(self, stored: StoredGame, file: GameFile) -> Game:
        game = self._new_game(file, stored=stored)
        game.catch_up(stored)
        self._session.resume(stored, game.state.scores)
        Director(self._host, game, self._roster).show()
        if not self._options.config:
            try:
                self._roster.take_recordings(file)
            except UserError as error:  # a lost recording must not lose the game
                self._host.notify(str(error))
        self._seat(game, self._options.enrol)
        self._host.say("resumed", scores=scores_text(game.state.scores))
        return game

    def _seat(self, game: Game, enrol: bool) -> None:
        if enrol:
            self._roster.enrol_newcomers(game.state.players, anew=True)
        self._roster.seat(game.state.players)
        self._roster.warn_of_limits(game.state)

    def _begin(self, file: GameFile, enrol: bool = False, rematch: bool = False) -> Game:
        game = self._new_game(file)
        rolls: dict[str, Face] = {}
        names = [player.name for player in file.settings.players]
        own_die = file.settings.die == "own"
        if not (file.first or file.settings.letters or own_die) and len(names) > 1:
            first, rolls = roll_for_start(names, game.faces, game.dice)
            game = self._new_game(replace(file, first=first))
        state = game.state
        self._session.begin(setup_data(state, file), game_started(state))
        self._host.stage.show(round=None)
        Director(self._host, game, self._roster).show()
        if rematch:
            self._host.say("rematch")
        else:
            self._seat(game, enrol)
        if rolls:
            Narrator(self._host).start(state, rolls)
        return game

    def _play(self, file: GameFile, game: Game) -> str:
        recorder = None
        if folder := self._options.record:
            named = self._host.ears and not self._options.model
            engine = chosen_model(self._options.engine).name if named else None
            start = State(file.settings, game.state.first)
            recorder = Recorder(folder, start, game, self._roster, engine, self._host.notify)
        return Director(self._host, game, self._roster, recorder).play(self._session.has_screen)

    def _rematch(self, file: GameFile, game: Game) -> GameFile:
        """The same table with its used words. A random board is dealt anew."""
        state, board = game.state, file.settings.board
        if file.board_name in RANDOM:
            board = self._boards.deal(board.size)
        used = tuple(dict.fromkeys(state.used))
        players = tuple(state.players)
        settings = replace(
            file.settings, players=players, board=board, used=used, letters=game.letters_left
        )
        return replace(file, settings=replace(settings, brief=self._host.lines.brief), first=None)

    def _set_up(self) -> GameFile:
        self._session.stored = None
        while True:
            setup = Setup(self._session, self._boards, self._options.board)
            file = setup.ask()
            if not (self._host.ears or setup.on_page) or self._lobby(file):
                return file

    def _lobby(self, file: GameFile) -> bool:
        """Enrols, explains and practises. False if the table goes back to the set-up."""
        host, players = self._host, file.settings.players
        self._show_lobby(file)
        if file.settings.variant is Variant.SPEED or self._options.enrol:
            self._roster.enrol_newcomers(players, anew=self._options.enrol)
        self._roster.seat(players)

        def enrol(action: Action) -> bool:
            if action.name == "enrol":
                self._roster.enrol(action.value, players)
            return False

        options = [
            command("start", "Začínáme"),
            command("explain", "Vysvětli pravidla"),
            command("practice", "Zkušební kolo"),
            Option("new"),
            command("help"),
            command("end"),
        ]
        line = "lobby"
        while reply := host.ask(host.lines(line), options, math.inf, enrol):
            if reply.name in ("start", "new"):
                return reply.name == "start"
            if reply.name == "end" and host.confirm(host.lines("confirm_end")):
                raise InputEnded
            if reply.name == "explain":
                Narrator(host).explain(self._new_game(file, practice=True).state)
            elif reply.name == "practice":
                Director(host, self._new_game(file, practice=True), self._roster).practise()
                self._show_lobby(file)
            line = "lobby" if reply.name == "help" else "lobby_again"
        return True

    def _show_lobby(self, file: GameFile) -> None:
        game = self._new_game(file, practice=True)
        extras = {"brief": self._host.lines.brief, "practice": False}
        table = table_view(game.state, game.referee.categories) | extras
        self._host.stage.renew(phase="lobby", table=table, round=None, timer=None)

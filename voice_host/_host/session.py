"""Opens all that a game night needs: the store, the devices, the terminal and the page."""

import argparse
import signal
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from voice_host._audio.microphone import Microphone
from voice_host._audio.playback import Loudspeaker
from voice_host._base.errors import UserError
from voice_host._host.announcer import Announcer, SpeakingAnnouncer
from voice_host._host.events import EventStream, event_stream
from voice_host._host.host import Ears, Host, InputEnded
from voice_host._host.inbox import Inbox, read_keyboard
from voice_host._host.lines import Lines
from voice_host._host.stage import Stage
from voice_host._host.terminal import Painter, Terminal
from voice_host._recognition.engines import load_recogniser
from voice_host._store.database import Database, only_game
from voice_host._store.games import Event, Games, StoredGame
from voice_host._tts.synthesiser import SpeechError, Synthesiser


@dataclass(frozen=True)
class GameKind:
    name: str  # in the store
    title: str
    lines: str  # a file under configs/
    pages: Path  # a folder with index.html
    paint: Painter


@dataclass
class Session:
    kind: GameKind
    host: Host
    terminal: Terminal
    database: Database
    events: EventStream
    has_screen: bool
    stored: StoredGame | None = None

    def begin(self, setup: Mapping[str, object], *events: Event) -> None:
        """Stores a new game. An event with `scores` tells `voice-host games` how it stands."""
        setup = {"title": self.kind.title, **setup}
        self.stored = Games(self.database).create(self.kind.name, setup, *events)
        self.events.send(*events)

    def emit(self, *events: Event) -> None:
        """Stores the events, all or none, and only then sends them."""
        if self.stored:
            self.stored.append(*events)
        self.events.send(*events)

    def tell_how_to_resume(self) -> None:
        if self.stored and not self.stored.finished:
            self.terminal.print("Hra je uložená. Vrátíte se k ní volbou --resume.")

    def last(self) -> StoredGame | None:
        return Games(self.database).last(self.kind.name)

    def resume(self, stored: StoredGame, scores: Mapping[str, int]) -> None:
        self.stored = stored
        self.emit({"type": "game_resumed", "scores": dict(scores)})


def unfinished_game(database: Database, kind: GameKind) -> StoredGame:
    if stored := Games(database).last_unfinished(kind.name):
        return stored
    raise UserError("Žádná rozehraná hra tu není. Novou začnete stejným příkazem bez --resume.")


@contextmanager
def open_session(
    options: argparse.Namespace, kind: GameKind, needs_people: bool = True
) -> Iterator[Session]:
    """`options` are those of `add_play_options`. With no people, nothing listens."""
    if options.lan and options.no_screen:
        raise UserError("Volby --lan a --no-screen se vylučují. Jednu z nich vynechte.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the speech worker stops too
    with ExitStack() as stack:
        stack.enter_context(only_game())
        database = stack.enter_context(Database.open())
        if options.resume:
            unfinished_game(database, kind)  # fails before the model loads
        events = stack.enter_context(event_stream(options.events))
        inbox = Inbox()
        stage = Stage(inbox)
        terminal = Terminal(stage, sys.stderr if options.events == "-" else sys.stdout, kind.paint)
        host = _open_host(stack, options, kind, stage, inbox, needs_people)
        if not options.no_screen:
            from voice_host._screen.server import open_screen

            browser = not options.no_browser
            screen = open_screen(stage, kind.pages, options.port, options.lan, browser)
            terminal.print(stack.enter_context(screen))
        read_keyboard(inbox, report_end=options.typed and needs_people)
        session = Session(kind, host, terminal, database, events, not options.no_screen)
        host.report = session.emit
        try:
            with suppress(InputEnded):
                yield session
        except KeyboardInterrupt:
            session.tell_how_to_resume()
            raise
        finally:
            stage.renew(phase="closed", prompt=None, timer=None, listening=False)
        session.tell_how_to_resume()


def _open_host(
    stack: ExitStack,
    options: argparse.Namespace,
    kind: GameKind,
    stage: Stage,
    inbox: Inbox,
    needs_people: bool,
) -> Host:
    listens = needs_people and not options.typed
    microphone = stack.enter_context(Microphone(options.microphone)) if listens else None
    # The speech worker starts while the model loads.
    voice = None if options.mute else stack.enter_context(Synthesiser(options.piper))
    ears = Ears(microphone, load_recogniser(options.engine, options.model)) if microphone else None
    announcer = Announcer(stage, inbox, pace=not options.no_screen)
    if voice:
        try:
            voice.check()
        except SpeechError as error:
            stage.show(notice=f"{error} Zatím jen píšu titulky.")
        else:
            loudspeaker = stack.enter_context(Loudspeaker())
            announcer = SpeakingAnnouncer(stage, inbox, voice, loudspeaker, microphone)
    lines = Lines("lines.yaml", kind.lines)
    lines.brief = options.brief
    stage.show(typed=options.typed)
    return Host(stage, inbox, lines, announcer, ears)

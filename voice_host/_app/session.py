"""Opens all that a game night needs, and runs the loop in it."""

import argparse
import signal
import sys
from collections.abc import Callable, Collection
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from voice_host._audio.duplex import Duplex
from voice_host._audio.microphone import Microphone
from voice_host._audio.playback import Loudspeaker
from voice_host._base.errors import UserError
from voice_host._host.actions import Form
from voice_host._host.evening import Venue
from voice_host._host.host import Equipment, Host
from voice_host._host.inputs import Advice
from voice_host._host.journal import Journal, event_stream
from voice_host._host.keyboard import read_keyboard
from voice_host._host.lines import Lines
from voice_host._host.live import LiveRoom
from voice_host._host.loop import Loop
from voice_host._host.microphone_threads import MicrophoneThreads
from voice_host._host.roster import Roster
from voice_host._host.saved import unfinished_game
from voice_host._host.scene import Scene
from voice_host._host.speech import Mouth, Speech, subtitles_only
from voice_host._host.stage import Stage
from voice_host._host.terminal import Painter, Terminal
from voice_host._recognition.protocol import Recogniser
from voice_host._recognition.upgrade import game_recogniser
from voice_host._store.database import Database, only_game
from voice_host._store.voices import Voices
from voice_host._tts.synthesiser import SpeechError, Synthesiser


@dataclass(frozen=True)
class GameKind:
    name: str  # in the store
    title: str
    lines: str  # a file under configs/
    pages: Path  # a folder with index.html
    forms: Collection[type[Form]]  # that its page sends
    paint: Painter


def run_evening(
    options: argparse.Namespace,
    kind: GameKind,
    evening: Callable[[Venue], Scene],
    needs_people: bool = True,
) -> None:
    """`options` are those of `add_play_options`. With no people, nothing listens."""
    if options.lan and options.no_screen:
        raise UserError("Volby --lan a --no-screen se vylučují. Jednu z nich vynechte.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the speech worker stops too
    equipment = Equipment(
        microphone=needs_people and not options.typed,
        screen=not options.no_screen,
        typed=needs_people and options.typed,
        terminal=sys.stdin is not None and sys.stdin.isatty(),
    )
    with ExitStack() as stack:
        stack.enter_context(only_game())
        database = stack.enter_context(Database.open())
        if options.resume:
            unfinished_game(database, kind.name, options.resume)  # fails before the model loads
        stream = stack.enter_context(event_stream(options.events))
        journal = Journal(database, kind.name, kind.title, stream)
        terminal = Terminal(sys.stderr if options.events == "-" else sys.stdout, kind.paint)
        room = LiveRoom(journal, terminal)
        recogniser = _open_devices(stack, options, equipment, room)
        room.hurries = not (needs_people or room.speech)
        if equipment.screen:
            terminal.print(_open_screen(stack, options, kind, room))
        read_keyboard(room.post)
        host = Host(Lines("lines.yaml", kind.lines), equipment)
        host.lines.brief = options.brief
        host.open(evening(Venue(host, database, Roster(host, recogniser, Voices(database)))))
        try:
            Loop(host).run(room)
        except KeyboardInterrupt:
            _tell_how_to_resume(journal, terminal)
            raise
        _tell_how_to_resume(journal, terminal)


def _open_devices(
    stack: ExitStack, options: argparse.Namespace, equipment: Equipment, room: LiveRoom
) -> Recogniser | None:
    """The microphone comes first, so that a blocked one is told before any download."""
    microphone = (
        stack.enter_context(Microphone(options.microphone)) if equipment.microphone else None
    )
    # The speech worker starts while the model loads.
    synthesiser = None if options.mute else stack.enter_context(Synthesiser(options.piper))
    recogniser = None
    if microphone:
        chosen = game_recogniser(options.engine, options.model, lambda t: room.post(Advice(t)))
        recogniser = stack.enter_context(chosen)
    loudspeaker = None
    if synthesiser:
        try:
            synthesiser.check()
            loudspeaker = stack.enter_context(Loudspeaker())
        except SpeechError as error:
            room.post(subtitles_only(str(error)))
    duplex = None
    if microphone and recogniser:
        microphone.discard()
        duplex = Duplex(microphone, loudspeaker)
        room.microphone = stack.enter_context(MicrophoneThreads(duplex, recogniser, room.post))
    if synthesiser or equipment.screen:
        mouth = None
        if synthesiser and loudspeaker:
            mouth = Mouth(synthesiser, loudspeaker, lambda: bool(duplex and duplex.deaf))
        room.speech = stack.enter_context(Speech(mouth, room.post))
    return recogniser


def _open_screen(
    stack: ExitStack, options: argparse.Namespace, kind: GameKind, room: LiveRoom
) -> str:
    from voice_host._screen.server import open_screen

    stage = room.stage = Stage(room.post, kind.forms)
    screen = open_screen(stage, kind.pages, options.port, options.lan, not options.no_browser)
    directions = stack.enter_context(screen)
    stack.callback(stage.show, phase="closed", prompt=None, timer=None, listening=False)
    return directions


def _tell_how_to_resume(journal: Journal, terminal: Terminal) -> None:
    if journal.game and not journal.game.finished:
        terminal.print("Hra je uložená. Vrátíte se k ní volbou --resume.")

"""`play --record`: the sound, and a game file that `replay` decides the same way."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import numpy as np
import yaml

from voice_host._audio.files import write_sound
from voice_host._base.errors import UserError
from voice_host._base.textfile import write_text
from voice_host._store.voices import to_bytes
from voice_host._words.heard import Utterance, text_of
from voice_host._zahour.files.changes import change_data
from voice_host._zahour.files.gamefile import FORMAT
from voice_host._zahour.files.voices import PRINT_SUFFIX
from voice_host._zahour.play.game import Game
from voice_host._zahour.play.live_round import LiveRound
from voice_host._zahour.play.roster import Roster
from voice_host._zahour.rules.state import Change, PlayerJoined, RoundEnded, State

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def _dump(data: object) -> str:
    text: str = yaml.dump(
        data, Dumper=_DUMPER, allow_unicode=True, sort_keys=False, default_flow_style=None
    )
    return text


def check_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise UserError(
            f"Do složky {folder} nelze zapisovat ({error.strerror}). Zvolte za --record jinou."
        ) from None


class Recorder:
    """Never overwrites an earlier recording, and never ends a game: a failure is only shown."""

    def __init__(
        self,
        folder: Path,
        start: State,
        game: Game,
        roster: Roster,
        engine: str | None,
        notify: Callable[[str], None],
    ) -> None:
        names = (f"game-{number}" if number > 1 else "game" for number in count(1))
        self._name = next(name for name in names if not (folder / f"{name}.yaml").exists())
        self._folder = folder
        self._game = game
        self._roster = roster
        self._notify = notify
        self._files = count(1)
        self._failed = False
        board = start.settings.board
        words = zip(board.fields, game.referee.categories, strict=True)
        head = {"format": FORMAT, **start.settings.to_data(), "first": start.first}
        head |= {"categories": {field.category: category.to_data() for field, category in words}}
        self._head = _dump(head | ({"engine": engine} if engine else {}))
        self._rounds = [change_data(change, board) for change in game.changes]
        self.add_voices()

    def add(self, changes: Sequence[Change], live: LiveRound | None, decided: bool) -> None:
        """`live` is the round that the changes end or interrupt."""
        if self._failed:
            return
        with self._saving():
            heard = self._heard(live) if live else {}
            items = [change_data(change, self._game.state.settings.board) for change in changes]
            if decided and isinstance(ended := changes[0], RoundEnded) and live:
                rulings = asdict(live.round.rulings)
                items = [{"letter": str(ended.face), **heard, "rulings": rulings}]
            elif heard:
                items[0] |= {"interrupted": heard}
            self._rounds += items
            if any(isinstance(change, PlayerJoined) for change in changes):
                self._rounds += self._voices()

    def add_voices(self) -> None:
        if not self._failed:
            with self._saving():
                self._rounds += self._voices()

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
            text = self._head + _dump({"rounds": self._rounds})
            write_text(self._folder / f"{self._name}.yaml", text)
        except (UserError, OSError) as error:
            self._failed = True
            self._notify(f"Nahrávání skončilo, hra pokračuje. {error}")

    def _heard(self, live: LiveRound) -> dict[str, Any]:
        if not live.listening.sound:
            return {"speech": [_speech_line(utterance) for utterance in live.speech]}
        path = self._new_file("round", ".flac")
        write_sound(path, np.concatenate(live.listening.sound))
        return {"audio": path.name}

    def _voices(self) -> list[dict[str, Any]]:
        files: dict[str, list[str]] = {}
        for name, prints in self._roster.prints(self._game.state.players).items():
            for voiceprint in prints:
                path = self._new_file("voice", PRINT_SUFFIX)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(to_bytes(voiceprint))
                files.setdefault(name, []).append(path.name)
        return [{"voices": files}] if files else []

    def _new_file(self, kind: str, suffix: str) -> Path:
        paths = (self._folder / f"{self._name}-{n:03}-{kind}{suffix}" for n in self._files)
        return next(path for path in paths if not path.exists())


def _speech_line(utterance: Utterance) -> dict[str, Any]:
    first = utterance[0]
    line = {"at": first.start, "until": utterance[-1].end, "text": text_of(utterance)}
    return {"player": first.speaker, **line} if first.speaker else line

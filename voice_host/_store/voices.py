"""Remembered voices. Only a voiceprint is kept, never the sound."""

import io

import numpy as np

from voice_host._audio.sound import Voiceprint
from voice_host._store.database import Database, damaged


def to_bytes(voiceprint: Voiceprint) -> bytes:
    file = io.BytesIO()
    np.save(file, voiceprint, allow_pickle=False)
    return file.getvalue()


def from_bytes(data: bytes) -> Voiceprint:
    """Raises ValueError for anything else than `to_bytes` gives."""
    try:
        return np.asarray(np.lib.format.read_array(io.BytesIO(data)), np.float32)
    except (TypeError, EOFError, MemoryError) as error:
        raise ValueError(error) from None


class Voices:
    def __init__(self, database: Database) -> None:
        self._database = database

    def names(self) -> list[str]:
        return [name for (name,) in self._database.run("SELECT name FROM voices GROUP BY person")]

    def find(self, name: str, kind: str) -> Voiceprint | None:
        rows = self._database.run(
            "SELECT print FROM voices WHERE person = ? AND kind = ?", name.casefold(), kind
        )
        try:
            return from_bytes(rows[0][0]) if rows else None
        except ValueError:
            raise damaged("nečitelný hlas") from None

    def remember(self, name: str, kind: str, voiceprint: Voiceprint) -> None:
        self._database.run(
            "INSERT OR REPLACE INTO voices VALUES (?, ?, ?, ?)",
            *(name.casefold(), kind, name, to_bytes(voiceprint)),
        )

    def forget(self, name: str) -> None:
        self._database.run("DELETE FROM voices WHERE person = ?", name.casefold())

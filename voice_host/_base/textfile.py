"""Reads text as people save it, and writes it so that a failure loses nothing."""

import math
import os
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from voice_host._base.errors import UserError

MAX_BYTES = 8 * 1024 * 1024

# With any further Czech code page among these, some short Windows-1250 files are misread.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1250"]


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise UserError(f"Soubor {path} neexistuje. Zkontrolujte cestu.") from None
    except IsADirectoryError:
        raise UserError(f"{path} je složka. Zadejte cestu k souboru.") from None
    except OSError as error:
        raise UserError(f"Soubor {path} nelze přečíst ({error.strerror}).") from None
    if len(data) > MAX_BYTES:
        raise UserError(f"Soubor {path} má přes {MAX_BYTES // 2**20} MB. Rozdělte ho na menší.")
    return data


def read_text(path: Path) -> str:
    return file_text(read_bytes(path), str(path))


def file_text(data: bytes, source: str) -> str:
    """A file's text, with composed accents and plain line ends."""
    text = decode(data)
    if "\0" in text:
        raise UserError(
            f"Soubor {source} není text, nebo má kódování, které nečtu. "
            "Uložte ho jako prostý text v kódování UTF-8."
        )
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a").lstrip("\ufeff")
    return unicodedata.normalize("NFC", text)


def decode(data: bytes) -> str:
    """Bytes that are no text give a NUL, which no text holds."""
    # With a sample of one byte the library asks only which encoding fits, and not which reading
    # looks more like prose. That would turn UTF-8 with Word's bullets into Windows-1250.
    reading = from_bytes(
        data, steps=1, chunk_size=1, threshold=math.inf, cp_isolation=_ENCODINGS
    ).best()
    return "\0" if reading is None else str(reading)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    """Replaces the file in one step: it holds the old content or the new, never a part."""
    path = Path(os.path.realpath(path))  # a link stays a link
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(
            f"Soubor {path} nelze zapsat ({error.strerror}). "
            "Zkontrolujte volné místo na disku a oprávnění."
        ) from None

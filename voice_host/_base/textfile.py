"""Reads text as people save it, and writes it so that a failure loses nothing."""

import codecs
import os
import re
import unicodedata
from pathlib import Path

from voice_host._base.errors import UserError

MAX_BYTES = 8 * 1024 * 1024

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OLD_ENCODINGS = ("cp1250", "iso-8859-2", "cp852", "mac-latin2")
_USUAL = set("áčďéěíňóřšťúůýžäâçćëîľĺłńöôőŕśüűß„“”‚‘’–—…•°×§©€\u00a0")
_UTF8_LETTER = re.compile(rb"[\xc3-\xc5][\x80-\xbf]")


def read_text(path: Path) -> str:
    """The file's text, with composed accents and plain line ends."""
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
    try:
        text = decode(data)
    except UnicodeDecodeError as error:
        if b"\0" not in data:
            line = data.count(b"\n", 0, error.start) + 1
            raise UserError(
                f"{path}:{line}: text je poškozený, nebo míchá různá kódování. "
                "Opravte řádek a uložte soubor v UTF-8."
            ) from None
        text = "\0"
    if "\0" in text:
        raise UserError(f"Soubor {path} není text. Uložte ho jako prostý text v kódování UTF-8.")
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a").lstrip("\ufeff")
    return unicodedata.normalize("NFC", text)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, else the old Czech encoding that gives the fewest odd letters."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    if data.count(0) > len(data) // 4:
        return data.decode("utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        if _UTF8_LETTER.search(data):
            raise
    readings = (data.decode(encoding, errors="replace") for encoding in _OLD_ENCODINGS)
    return min(readings, key=_odd_letters)


def _odd_letters(text: str) -> int:
    return sum(text.count(c) for c in set(text) if not c.isascii() and c.lower() not in _USUAL)


def write_text(path: Path, text: str) -> None:
    """Replaces the file in one step: it holds the old text or the new, never a part."""
    path = Path(os.path.realpath(path))  # a link stays a link
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("w", encoding="utf-8", newline="\n") as file:
                file.write(text)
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

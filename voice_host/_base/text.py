"""Text as people type and paste it."""

import re
import unicodedata

_FENCE = re.compile(r"(?m)^```\w* *$")


def tidy(text: str) -> str:
    """The text with composed accents, single plain spaces and no invisible characters."""
    if not text.isprintable():
        text = "".join(
            c for c in text if c.isspace() or unicodedata.category(c) not in ("Cf", "Cc")
        )
    return " ".join(unicodedata.normalize("NFC", text).split())


def shortened(text: str, most: int = 60) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def without_fence(text: str) -> str:
    """Text copied from a chat or a manual often keeps the lines that set it off as code."""
    return _FENCE.sub("", text)

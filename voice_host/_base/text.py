"""Text as people type and paste it."""

import unicodedata


def tidy(text: str) -> str:
    """The text with composed accents, single plain spaces and no invisible characters."""
    if not text.isprintable():
        text = "".join(
            c for c in text if c.isspace() or unicodedata.category(c) not in ("Cf", "Cc")
        )
    return " ".join(unicodedata.normalize("NFC", text).split())


def shortened(text: str, most: int = 60) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"

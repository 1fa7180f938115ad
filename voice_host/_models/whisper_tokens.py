"""The part of Whisper's tokens that Czech and English are written with."""

import re
from typing import Any

_SPECIAL = {
    "end": "<|endoftext|>",
    "start": "<|startoftranscript|>",
    "previous": "<|startofprev|>",
    "cs": "<|cs|>",
    "en": "<|en|>",
    "transcribe": "<|transcribe|>",
    "no_timestamps": "<|notimestamps|>",
    "no_speech": "<|nocaptions|>",  # a rival of the languages
}
# ASCII and the two-byte Latin letters, of which a token may hold either half.
_LATIN = re.compile(rb"[\x80-\xbf]?(?:[ -~]|[\xc3-\xc5][\x80-\xbf])*[\xc3-\xc5]?")


def usable_tokens(
    tokenizer: dict[str, Any], generation: dict[str, Any]
) -> tuple[list[int], list[bytes], dict[str, int]]:
    """The ids to keep, the bytes of those that are text, and where the special ones now are."""
    printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
    byte_of = {chr(byte): byte for byte in printable}
    hidden = (byte for byte in range(256) if byte not in printable)
    byte_of |= {chr(256 + n): byte for n, byte in enumerate(hidden)}

    added = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    unwanted = {*generation["suppress_tokens"], *added.values()}
    text = {}
    for token, number in tokenizer["model"]["vocab"].items():
        spelling = bytes(byte_of[character] for character in token)
        if spelling and number not in unwanted and _LATIN.fullmatch(spelling):
            text[number] = spelling
    ids = sorted(text)
    special = {name: len(ids) + n for n, name in enumerate(_SPECIAL)}
    return ids + [added[token] for token in _SPECIAL.values()], [text[n] for n in ids], special

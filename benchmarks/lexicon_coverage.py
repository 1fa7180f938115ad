"""How much of the Czech vocabulary of GCompris, a children's program, the lexicons accept.

With Debian's gcompris-qt-data installed, run
`python benchmarks/lexicon_coverage.py /usr/share/gcompris-qt/rcc/lang.rcc`.
Never add its misses: the list is under the GPL, and it would stop being held out.
"""

import argparse
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from voice_host._words.library import Library
from voice_host._words.resolve import resolve

LESSONS = {
    "animal": "zvíře",
    "bodyparts": "část těla",
    "clothes": "oblečení",
    "color": "barva",
    "food": "jídlo",
    "fruit": "ovoce",
    "furniture": "nábytek",
    "job": "povolání",
    "plant": "rostlina",
    "sport": "sport",
    "tool": "nářadí",
    "transport": "dopravní prostředek",
    "vegetables": "zelenina",
}
ZLIB_HEADER = b"\x78\x9c"


def json_files(archive: bytes) -> Iterator[dict | list]:
    """Those that a Qt resource file holds, without the need for Qt."""
    for header in re.finditer(ZLIB_HEADER, archive):
        with suppress(zlib.error, ValueError):
            yield json.loads(zlib.decompressobj().decompress(archive[header.start() :]))


def czech_lessons(archive: bytes) -> dict[str, set[str]]:
    files = list(json_files(archive))
    czech = next(file for file in files if isinstance(file, dict) and "kočka" in file.values())
    chapters = max((file for file in files if isinstance(file, list)), key=len)
    return {
        lesson["name"]: {
            czech[recording]
            for word in lesson["content"]
            if (recording := f"{Path(word['voice']).stem}.ogg") in czech
        }
        for chapter in chapters
        for lesson in chapter["content"]
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    lessons, library = czech_lessons(parser.parse_args().archive.read_bytes()), Library.shipped()
    accepted = listed = 0
    for lesson, name in LESSONS.items():
        words, field = lessons[lesson], {0: library.category(name)}
        misses = sorted(word for word in words if not resolve(word, field))
        print(f"{name}: {len(words) - len(misses)} of {len(words)}; misses: {', '.join(misses)}")
        accepted += len(words) - len(misses)
        listed += len(words)
    print(f"All: {accepted} of {listed} ({accepted / listed:.0%})")


if __name__ == "__main__":
    main()

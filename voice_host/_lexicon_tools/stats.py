"""How many answers each category has, in all and for each letter."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from voice_host._words.czech import ALPHABET, sort_key
from voice_host._words.library import Library

_MOST_SHOWN = 99


@dataclass(frozen=True)
class Counts:
    category: str
    entries: int
    own: int
    general: bool
    letters: dict[str, int]

    def summary(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "letters"}


def count(library: Library, names: Sequence[str] = ()) -> list[Counts]:
    """Of the named categories, or of all."""
    rows = []
    for name in names or sorted((lexicon.name for lexicon in library.catalogue()), key=sort_key):
        category = library.category(name)
        own = {entry.key for lexicon in library.lexicons(name) for entry in lexicon.entries}
        letters = {
            letter: len({entry.key for _, entry in category.by_letter.get(letter, ())})
            for letter in ALPHABET
        }
        general = library.lexicon(name).general
        rows.append(Counts(category.name, len(category.entries), len(own), general, letters))
    return rows


def table(rows: Sequence[Counts]) -> Iterator[str]:
    width = max((len(row.category) for row in rows), default=0) + 2
    header = f"{'kategorie':<{width}} hesel" + "".join(f"{letter:>3}" for letter in ALPHABET)
    for position, row in enumerate(rows):
        if position % 40 == 0:
            yield header
        cells = ("++" if n > _MOST_SHOWN else str(n or "·") for n in row.letters.values())
        name = row.category + (" *" if row.general else "")
        yield f"{name:<{width}}{row.entries:>6}" + "".join(f"{cell:>3}" for cell in cells)
    yield f"\n* obecné pole   · žádné heslo   ++ přes {_MOST_SHOWN} hesel"
    yield f"Kategorií: {len(rows)}. Vlastních hesel: {sum(row.own for row in rows)}."

"""How the command line tells what became of some words."""

import sys
from collections.abc import Sequence

from voice_host._lexicon_tools.adding import Outcome
from voice_host._lexicon_tools.review import similar_categories, warnings
from voice_host._words.czech import counted, joined
from voice_host._words.library import Library

MOST_LISTED = 10


def listed(words: Sequence[str], most: int | None = MOST_LISTED) -> str:
    more = len(words) - len(shown := words[:most])
    return ", ".join(shown) + (f", … (ještě {more})" if more else "")


def entries(number: int) -> str:
    return counted(number, "heslo", "hesla", "hesel")


def tell(
    library: Library, outcome: Outcome, most: int | None = MOST_LISTED, is_done: bool = True
) -> None:
    if outcome.added:
        new = "nové " if outcome.is_new else ""
        verb = "jsem přidal" if is_done else "bych přidal"
        words = listed([str(entry) for entry in outcome.added], most)
        print(
            f"Do {new}kategorie „{outcome.category}“ {verb} {entries(len(outcome.added))}: {words}"
        )
        print(f"Soubor: {outcome.path}")
    if outcome.known:
        names = listed([entry.name for entry in outcome.known], most)
        print(f"Kategorie „{outcome.category}“ už zná: {names}")
    if outcome.is_new and (similar := similar_categories(library, outcome.category)):
        names = joined([f"„{name}“" for name in similar])
        apart = f"„{outcome.category}“ je jiná, samostatná"
        print(f"Pozor: Podobná kategorie už existuje: {names}. {apart}.", file=sys.stderr)
    for warning in warnings(outcome):
        print(f"Pozor: {warning}", file=sys.stderr)

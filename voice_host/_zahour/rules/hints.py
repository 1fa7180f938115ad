"""Chooses the answer that the host gives away after a lost round."""

from collections.abc import Mapping, Sequence
from random import Random

from voice_host._words.category import Category
from voice_host._words.commonness import zipf
from voice_host._words.entry import Entry, Form
from voice_host._zahour.rules.board import Cell
from voice_host._zahour.rules.settings import Settings

_POOL = 4  # hints come from this many of the most familiar words

Hint = tuple[Cell, list[str]]


def choose_hint(
    settings: Settings,
    categories: Sequence[Category],
    free: Mapping[Cell, Sequence[tuple[Form, Entry]]],
    number: int,
    dice: Random,
    for_child: bool,
) -> Hint | None:
    """`number` of the `free` forms, which would have won one of the easiest fields."""
    if not free:
        return None
    fields = settings.board.fields
    easiest = min(fields[cell].stars for cell in free)
    cell = dice.choice([cell for cell in free if fields[cell].stars == easiest])
    language = categories[cell].language
    ranked = sorted(free[cell], key=lambda w: (w[0].key != w[1].key, -zipf(w[0].key, language)))
    best: dict[str, str] = {}
    for form, entry in ranked:
        best.setdefault(entry.key, form.text)
    return cell, dice.sample(list(best.values())[: max(number, _POOL)], number)

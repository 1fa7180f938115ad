"""Undoes the capitals that a spreadsheet or a Caps Lock gave to a list."""

import re
from collections.abc import Sequence

from voice_host._words.category import Category
from voice_host._words.entry import Entry, Form
from voice_host._words.grammar import dictionary

_LONGEST_ABBREVIATION = 3
_MOSTLY = 0.9
_LINKS = {"a", "na", "nad", "pod", "u", "v", "ve", "z", "ze", "při"}


def with_usual_case(entries: Sequence[Entry], category: Category, are_names: bool) -> list[Entry]:
    """Follows the category's own entries, or the dictionary where it has none."""
    capitalised = [entry.name[0].isupper() for entry in category.entries]
    share = sum(capitalised) / len(capitalised) if capitalised else 0.5
    share = 1.0 if are_names else share
    all_shout = not any(letter.islower() for entry in entries for letter in entry.name)
    all_capitalised = not any(entry.name[0].islower() for entry in entries)

    def mended(form: Form) -> Form:
        text, lower = form.text, form.text.lower()
        if are_names and text.islower():
            return form._replace(text=_as_name(text))
        if are_names and " " in text:  # "ČAPEK Karel", but not "Karel IV."
            return form._replace(text=re.sub(r"\w{2,}", _quiet_name, text))
        if text.isupper():
            known = dictionary(category.language)
            is_common, is_name = lower in known, lower.capitalize() in known
            if len(text) == 1 or (
                len(text) <= _LONGEST_ABBREVIATION and not (is_common or is_name)
            ):
                return form
            if all_shout or is_common or is_name:
                proper = share > _MOSTLY or (share > 1 - _MOSTLY and is_name and not is_common)
                return form._replace(text=_as_name(lower) if proper else lower)
        elif all_capitalised and share < 1 - _MOSTLY and text[1:].islower():
            return form._replace(text=lower)
        return form

    return [Entry(tuple(map(mended, entry.forms))) for entry in entries]


def _quiet_name(word: re.Match[str]) -> str:
    return word[0].title() if word[0].isupper() and word[0].strip("IVX") else word[0]


def _as_name(text: str) -> str:
    return re.sub(
        r"\w+",
        lambda word: word[0] if word.start() and word[0] in _LINKS else word[0].title(),
        text,
    )

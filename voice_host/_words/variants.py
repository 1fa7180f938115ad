"""Other ways to say a lexicon's forms, which look-up accepts and a recogniser must be told of."""

from collections import defaultdict
from collections.abc import Iterator
from weakref import WeakKeyDictionary

from voice_host._words.category import Answers, Category
from voice_host._words.czech import key_letter
from voice_host._words.entry import Form

_ADJECTIVE = ("ý", "á", "é", "í")
_known: WeakKeyDictionary[Category, dict[str, Answers]] = WeakKeyDictionary()


def variants_by_letter(category: Category) -> dict[str, Answers]:
    if category not in _known:
        letters: dict[str, Answers] = defaultdict(Answers)
        for entry in category.entries if category.language == "cs" else ():
            for text in _variants(entry.name):
                if text not in category.exact:
                    answers = letters[key_letter(text[:2])]
                    answers.forms.append(Form(text, text))
                    answers.entries.append(entry)
        _known[category] = dict(letters)
    return _known[category]


def _variants(name: str) -> Iterator[str]:
    """By the endings alone, as the dictionary would take too long over a whole board."""
    if not name.islower():
        return
    first, *rest = name.split()
    if not rest and name.endswith(("ý", "á")):
        yield from (name[:-1] + ending for ending in ("ý", "á", "ej"))
    elif len(rest) == 1 and first.endswith(_ADJECTIVE) != rest[0].endswith(_ADJECTIVE):
        yield f"{rest[0]} {first}"

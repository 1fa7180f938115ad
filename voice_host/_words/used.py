"""The words that have won a field in this game or series."""

from collections.abc import Collection, Iterable

from voice_host._words.category import Category
from voice_host._words.czech import key
from voice_host._words.entry import Entry, plain_entry
from voice_host._words.grammar import other_order
from voice_host._words.resolve import resolve


class UsedWords:
    def __init__(self, entries: Iterable[Entry], categories: Collection[Category]) -> None:
        """`categories` supply the forms that other lexicons know for the same entries."""
        self.spellings: dict[str, str] = {}
        for entry in entries:
            twins = [c.exact.get(entry.key) for c in categories]
            for twin in (entry, *twins):
                if twin and (twin.key == entry.key or len(entry.forms) == 1):
                    self.spellings |= {form.key: form.text for form in twin.forms}
            # Only the headword's: "Spolková republika Německo" was perhaps never said.
            self.spellings |= {word: word for word in entry.key.split() if " " in entry.key}
        self.category = Category("", map(plain_entry, self.spellings))

    def holds(self, text: str, entries: Collection[Entry]) -> bool:
        """Whether a word is used, given the entries that it resolved to, if any."""
        said = key(text)
        if self._has(said):
            return True
        if entries:
            # "pás" is an entry of its own, and stays free after "pas".
            return any(self._has(entry.key) for entry in entries)
        return bool(self.spellings and resolve(said, {0: self.category}))

    def _has(self, phrase: str) -> bool:
        """In either order, for one lexicon may have "lední medvěd" and another "medvěd lední"."""
        turned = " ".join(reversed(phrase.split()))
        return phrase in self.spellings or (turned in self.spellings and bool(other_order(phrase)))

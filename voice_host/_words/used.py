"""The words that have won a field in this game or series."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain

from voice_host._words.category import Category
from voice_host._words.czech import key, key_letter, without_accents
from voice_host._words.entry import Entry, Form, plain_entry
from voice_host._words.grammar import base_forms, is_word, other_order
from voice_host._words.library import shipped_words
from voice_host._words.resolve import is_own_word, look_up

_SHARED_START = 4  # letters that a misspelt word has in common with its entry


class UsedWords:
    """It stands on the `earlier` ones without a copy, so a long series costs a round nothing."""

    def __init__(
        self,
        entries: Iterable[Entry],
        categories: Collection[Category],
        earlier: "UsedWords | None" = None,
    ) -> None:
        """`categories` supply the forms that other lexicons know for the same entries."""
        self._layers: tuple[UsedWords, ...] = (self, *earlier._layers) if earlier else (self,)
        self._spellings: dict[str, str] = {}
        self._whole: set[str] = set()  # without the single words of phrases
        for entry in entries:
            twins = [c.exact.get(entry.key) for c in categories]
            for twin in (entry, *twins):
                if twin and (twin.key == entry.key or len(entry.forms) == 1):
                    self._spellings |= {form.key: form.text for form in twin.forms}
                    self._whole.update(form.key for form in twin.forms)
            # Only the headword's: "Spolková republika Německo" was perhaps never said.
            self._spellings |= {word: word for word in entry.key.split() if " " in entry.key}
        self._category = Category("", map(plain_entry, self._spellings.values()))

    def free(self, forms: Iterable[tuple[Form, Entry]]) -> Iterable[tuple[Form, Entry]]:
        for layer in self._layers:
            forms = without(forms, layer._spellings) if layer._spellings else forms
        return forms

    def among(self, category: Category) -> frozenset[str]:
        """The category's keys that are used."""
        keys = category.exact.keys()
        return frozenset(chain(*(keys & layer._spellings.keys() for layer in self._layers)))

    def __contains__(self, spelling: str) -> bool:
        """Whether exactly this key is used."""
        return any(spelling in layer._spellings for layer in self._layers)

    @property
    def longest(self) -> int:
        return max(layer._category.longest for layer in self._layers)

    def texts(self, letters: Collection[str]) -> Iterator[str]:
        """Those that start with one of the letters, or all if there are none."""
        tables = (layer._by_letter for layer in self._layers)
        return chain(*(table.get(letter, ()) for table in tables for letter in letters or table))

    @cached_property
    def _by_letter(self) -> dict[str, list[str]]:
        letters = defaultdict(list)
        for spelling, text in self._spellings.items():
            letters[key_letter(spelling[:2])].append(text)
        return dict(letters)

    def holds(self, text: str, entries: Collection[Entry]) -> bool:
        """Whether a word is used, given the entries that it resolved to, if any."""
        if self._has(key(text)):
            return True
        if entries:
            # "pás" is an entry of its own, and stays free after "pas".
            return any(self._has(entry.key) for entry in entries)
        filled = {n: layer._category for n, layer in enumerate(self._layers) if layer._spellings}
        return bool(filled and look_up(text, filled))

    def won_alone(self, word: str) -> bool:
        """Whether a key has won as a whole answer, and not only as a word of a phrase."""
        return any(word in layer._whole for layer in self._layers)

    def _has(self, phrase: str) -> bool:
        """In either order, for one lexicon may have "lední medvěd" and another "medvěd lední"."""
        turned = " ".join(reversed(phrase.split()))
        return phrase in self or (turned in self and bool(other_order(phrase)))


def without(
    forms: Iterable[tuple[Form, Entry]], keys: Container[str]
) -> Iterator[tuple[Form, Entry]]:
    return (pair for pair in forms if pair[0].key not in keys and pair[1].key not in keys)


def used_words(
    earlier: Sequence[Entry], won: Sequence[Entry], categories: Sequence[Category]
) -> UsedWords:
    """Those of a series' earlier games and of this one, with what they are forms of."""
    meant = [entry for word in won for entry in _meant_by(word, categories)]
    before = _of_earlier_games(_ByIdentity(earlier), tuple(categories))
    return UsedWords([*won, *meant], categories, before)


@dataclass(frozen=True, eq=False)
class _ByIdentity:
    """A key for a cache that costs the same however many entries there are."""

    entries: Sequence[Entry]

    def __hash__(self) -> int:
        return id(self.entries)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.entries is self.entries


@lru_cache(maxsize=1)
def _of_earlier_games(words: _ByIdentity, categories: tuple[Category, ...]) -> UsedWords:
    starts = {text[:_SHARED_START] for c in categories for text in c.unaccented}
    forms = (word for word in words.entries if _may_be_form(word.key, starts))
    meant = [entry for word in forms for entry in _meant_by(word, categories)]
    return UsedWords([*words.entries, *meant], categories)


def _may_be_form(word: str, starts: Container[str]) -> bool:
    """Whether it may stand for another word. A look-up of every one would take seconds."""
    if shipped_words().issuperset(word.split()):
        return False  # an entry of an earlier board: "kroupy" leaves "kroupa" free
    if is_word(word):
        return any(base != word for base in base_forms(word))
    return without_accents(word[:_SHARED_START]) in starts


def _meant_by(word: Entry, categories: Sequence[Category]) -> list[Entry]:
    """What a word that won as it was heard is a form of: "kozy" uses up "koza"."""
    if len(word.forms) > 1 or any(word.key in c.exact for c in categories):
        return []
    if found := look_up(word.name, dict(enumerate(categories))):
        return list(found.values())
    bases = base_forms(word.key) if word.name.islower() else ()
    return [plain_entry(b) for b in bases if is_word(b) and not is_own_word(word.key, b)]

"""Which words suit whom, when the host itself offers one."""

from functools import cache, lru_cache

from voice_host._words.category import Category, name_key
from voice_host._words.commonness import is_everyday
from voice_host._words.czech import key
from voice_host._words.language import word_lists
from voice_host._words.library import Library

_KINDRED = 5  # fewer shared words may be chance: "liška" and "kovář" are mushrooms too


@cache
def _childs_lists() -> dict[str, frozenset[str]]:
    lists = word_lists("childs-words.yaml")
    return {name_key(name): frozenset(map(key, words)) for name, words in lists.items()}


def is_childs_category(name: str) -> bool:
    return name_key(name) in _childs_lists()


@lru_cache(maxsize=256)
def _childs_words(category: Category) -> frozenset[str]:
    """Those of its own list and of kindred ones: "savec" has some of "lesní zvíře"."""
    enough = min(_KINDRED, len(category.entries) / 4)
    words: set[str] = set()
    for name, listed in _childs_lists().items():
        shared = category.exact.keys() & listed
        if name == name_key(category.name) or len(shared) >= enough:
            words |= shared
    return frozenset(words)


def is_childs_word(text: str, category: Category) -> bool:
    return key(text) in _childs_words(category)


def is_familiar(text: str, category: Category) -> bool:
    """Everyone knows "ředkvička", though few write about it."""
    return is_childs_word(text, category) or is_everyday(text, category.language)


@cache
def _unsuitable(kind: str) -> tuple[str, ...]:
    return tuple(map(key, word_lists("unsuitable-words.yaml")[kind]))


@cache
def _unsuitable_answers() -> frozenset[str]:
    library = Library.shipped()
    return frozenset().union(*(library.category(n).exact for n in _unsuitable("categories")))


def is_decent(text: str, category: Category) -> bool:
    """No alcohol, drug, weapon or coarse word. In doubt a word is left out."""
    if name_key(category.name) in map(name_key, _unsuitable("categories")):
        return False
    if is_childs_word(text, category):
        return True
    said = key(text)
    return said not in _unsuitable_answers() and not any(
        word in _unsuitable("words") or word.startswith(_unsuitable("stems"))
        for word in said.split()
    )

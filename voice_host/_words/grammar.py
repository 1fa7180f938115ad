"""What simplemma's dictionaries know about a word."""

from collections.abc import Mapping
from functools import cache, lru_cache

from voice_host._words.czech import first_letter

_ADJECTIVE_ENDINGS = ("ý", "á", "é")


@cache
def dictionary(language: str = "cs") -> Mapping[str, str]:
    """Each known word, with its headword."""
    from simplemma.strategies import DefaultDictionaryFactory  # slow to load

    return DefaultDictionaryFactory().get_dictionary(language)


@lru_cache(maxsize=4096)
def base_forms(word: str, language: str = "cs") -> tuple[str, ...]:
    """The dictionary forms that a lower-case word may be an inflection of."""
    import simplemma  # slow to load, and exact answers never need it

    spellings = (word, word.capitalize())
    bases = [simplemma.lemmatize(spelling, lang=language).casefold() for spelling in spellings]
    if language == "cs":
        # Colours are entered as "žlutá" and traits as "hodný"; either gender answers both.
        adjectives = [base for base in bases if base.endswith("ý")]
        bases += [base[:-1] + ending for base in adjectives for ending in _ADJECTIVE_ENDINGS]
    return tuple(dict.fromkeys(base for base in bases if _keeps_meaning(word, base)))


def _keeps_meaning(word: str, base: str) -> bool:
    negation_dropped = word.startswith("ne") and not base.startswith("ne")
    return first_letter(base) == first_letter(word) and not negation_dropped


@lru_cache(maxsize=4096)
def is_word(word: str, language: str = "cs") -> bool:
    import simplemma

    return any(simplemma.is_known(text, lang=language) for text in (word, word.capitalize()))


def is_adjective(word: str) -> bool:
    return word.endswith((*_ADJECTIVE_ENDINGS, "í")) and any(
        base.endswith(("ý", "í")) for base in base_forms(word)
    )

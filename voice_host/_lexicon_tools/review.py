"""What is worth telling about words before, or as, they join a category."""

from collections.abc import Iterable, Iterator

from rapidfuzz.distance import OSA

from voice_host._lexicon_tools.adding import Outcome
from voice_host._lexicon_tools.faults import foreign_letter
from voice_host._lexicon_tools.importing.known import Known
from voice_host._words.category import name_key
from voice_host._words.czech import ALPHABET, first_letter
from voice_host._words.entry import Entry
from voice_host._words.library import Library

_ALIKE = 0.8
_MOST_TOLD = 5


def letters_without_word(entries: Iterable[Entry], language: str) -> list[str]:
    """Of the Latin alphabet. A list in another one gets none."""
    starts = {form.key[:2] for entry in entries for form in entry.forms}
    has_ch = language in ("cs", "sk")
    present = {first_letter(start if has_ch else start[:1]) for start in starts}
    missing = [
        letter for letter in ALPHABET if letter not in present and (has_ch or letter != "CH")
    ]
    return [] if present and present.isdisjoint(ALPHABET) else missing


def missing_letters(library: Library, outcome: Outcome) -> list[str]:
    earlier = () if outcome.is_new else library.category(outcome.category).entries
    return letters_without_word((*earlier, *outcome.added), outcome.language)


def similar_categories(library: Library, name: str) -> list[str]:
    """Those that a new name may be a plural or a slip of."""
    known, wanted = Known(library, name), name_key(name)
    stems = (path.stem.replace("-", " ") for path in library.paths())
    alike = [stem for stem in stems if OSA.normalized_similarity(stem, wanted) >= _ALIKE]
    named = [
        stem for stem in known.categories_named(name) if stem.count(" ") >= wanted.count(" ") - 1
    ]
    tolerant = Library(library.folders, report=lambda _: None)
    files = (tolerant.lexicons(stem) for stem in dict.fromkeys(named + alike) if stem != wanted)
    return [lexicons[0].name for lexicons in files if lexicons][:3]


def warnings(outcome: Outcome) -> Iterator[str]:
    problems = (foreign_letter(f.text, outcome.language) for e in outcome.added for f in e.forms)
    yield from list(filter(None, problems))[:_MOST_TOLD]
    if unplayable := [
        e.name for e in outcome.added if not any(f.key[0].isalpha() for f in e.forms)
    ]:
        names = ", ".join(unplayable[:_MOST_TOLD])
        yield f"Nezačíná písmenem, a tak se nehodí k žádné straně kostky: {names}."

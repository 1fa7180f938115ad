"""The words of categories: all that count, or only those that the user added."""

from collections.abc import Sequence

from voice_host._lexicon_tools.adding import Addition
from voice_host._words.czech import sort_key
from voice_host._words.library import Library


def whole_list(library: Library, name: str) -> Addition:
    category = library.category(name)
    entries = sorted(category.entries, key=lambda entry: sort_key(entry.name))
    return Addition(category.name, entries, category.language)


def own_lists(library: Library, names: Sequence[str] = ()) -> list[Addition]:
    """Of the named categories, or of all that the user has a file for."""
    folder = library.folders[-1]
    stems = (path.stem for path in library.paths() if path.parent == folder)
    firsts = map(library.lexicon, names or filter(library.lexicons, stems))
    lists = []
    for name, first in {lexicon.name: lexicon for lexicon in firsts}.items():
        own = (lexicon for lexicon in library.lexicons(name) if lexicon.path.parent == folder)
        entries = [entry for lexicon in own for entry in lexicon.entries]
        lists.append(Addition(name, entries, first.language))
    return sorted(lists, key=lambda words: sort_key(words.name))

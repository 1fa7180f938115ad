"""What each action of `voice-host lexicon` does and says."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence

from voice_host._base.document import Node
from voice_host._base.errors import UserError
from voice_host._base.paths import checkout, lexicons_dir
from voice_host._lexicon_tools import spelling
from voice_host._lexicon_tools.accepted import accepted_words, remove_accepted
from voice_host._lexicon_tools.adding import add_entries, new_file, typed_entry, writable_library
from voice_host._lexicon_tools.capitals import with_usual_case
from voice_host._lexicon_tools.faults import TYPO, find_faults, foreign_letter
from voice_host._lexicon_tools.splice import spliced
from voice_host._lexicon_tools.stats import count, table
from voice_host._lexicon_tools.wordlist import read_words
from voice_host._words.category import Category
from voice_host._words.czech import counted, key, split_words
from voice_host._words.entry import Entry, plain_entry
from voice_host._words.library import Library, read_lexicon

_NONE_ACCEPTED = "Stůl zatím neuznal žádné slovo."
_MOST_LISTED = 10


def add(options: Namespace) -> int:
    # People type lists with commas: add zvíře kočka, pes
    words = (
        Node(word.strip(" ,;"), "", label=f"slovo č. {n}")
        for n, word in enumerate(options.words, 1)
    )
    _add(writable_library(options.checkout), options.category, list(map(typed_entry, words)))
    return 0


def import_file(options: Namespace) -> int:
    library, name = writable_library(options.checkout), options.category
    if options.file.suffix.lower() in (".yaml", ".yml"):
        _add(library, name, read_lexicon(options.file).entries)
        return 0
    found = read_words(options.file, name, options.column, options.all)
    entries = [typed_entry(word) for word in found.words if key(word.text())]
    if not entries:
        raise UserError(f"V souboru {options.file} nejsou žádná slova, jen znaménka.")
    category = library.category(name) if library.lexicons(name) else Category(name, [])
    _add(library, name, with_usual_case(entries, category))
    if skipped := found.skipped + [word.text() for word in found.words if not key(word.text())]:
        print(f"Vynecháno, protože to nejsou hesla: {_listed(skipped)}", file=sys.stderr)
    return 0


def _add(library: Library, name: str, entries: Sequence[Entry]) -> None:
    outcome = add_entries(library, name, entries)
    if outcome.added:
        number = counted(len(outcome.added), "heslo", "hesla", "hesel")
        new = "nové " if outcome.is_new else ""
        names = _listed([entry.name for entry in outcome.added])
        print(f"Do {new}kategorie „{outcome.category}“ jsem přidal {number}: {names}")
        print(f"Soubor: {outcome.path}")
    if outcome.known:
        names = _listed([entry.name for entry in outcome.known])
        print(f"Kategorie „{outcome.category}“ už zná: {names}")
    for entry in outcome.added:
        if problem := foreign_letter(str(entry)):
            print(f"Pozor: {problem}", file=sys.stderr)


def _listed(words: Sequence[str]) -> str:
    return ", ".join(words[:_MOST_LISTED]) + (", …" if len(words) > _MOST_LISTED else "")


def check(_: Namespace) -> int:
    faults = list(find_faults(Library.with_users(report=None)))
    print("\n".join(faults) or "Slovníky jsou v pořádku.")
    if typos := [fault for fault in faults if TYPO in fault]:
        shipped = checkout() and any(typo.startswith(str(lexicons_dir())) for typo in typos)
        command = f"voice-host lexicon confirm {'--checkout ' if shipped else ''}SLOVO"
        print(f"Je-li slovo napsané správně, potvrďte ho příkazem „{command}“.", file=sys.stderr)
    return 1 if faults else 0


def confirm(options: Namespace) -> int:
    folder = writable_library(options.checkout).folders[-1]
    spelling.confirm(folder, (word for text in options.words for word in split_words(text)))
    print(f"Potvrzeno v souboru {folder / spelling.CONFIRMED_FILE}.")
    return 0


def stats(options: Namespace) -> int:
    rows = count(Library.with_users(report=None), options.categories)
    lines = (json.dumps(row.summary(), ensure_ascii=False) for row in rows)
    print("\n".join(lines if options.json else table(rows)))
    return 0


def list_accepted(_: Namespace) -> int:
    lines = (f"{category}: {', '.join(words)}" for category, words in accepted_words().items())
    print("\n".join(lines) or _NONE_ACCEPTED)
    return 0


def forget_accepted(options: Namespace) -> int:
    remove_accepted(options.category, options.words)
    print(f"Z kategorie „{options.category}“ jsem odebral: {_listed(options.words)}")
    return 0


def export_accepted(options: Namespace) -> int:
    library = writable_library(options.checkout)
    accepted = {name: list(map(plain_entry, words)) for name, words in accepted_words().items()}
    if not accepted:
        print(_NONE_ACCEPTED, file=sys.stderr)
    for name, entries in accepted.items():
        if not options.checkout:
            print("---\n" + spliced(new_file(name, for_checkout=True), [], {}, entries), end="")
        elif library.lexicons(name):
            _add(library, library.lexicon(name).name, entries)
        else:
            # A family's own category may be private, so it is never published unasked.
            print(f"Vynechávám kategorii „{name}“: v repozitáři není.", file=sys.stderr)
    return 0

"""What `lexicon check` looks for."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from voice_host._base.document import Node, suggestion
from voice_host._base.errors import UserError
from voice_host._lexicon_tools.adding import lost_letter
from voice_host._lexicon_tools.spelling import Speller, confirmed_words
from voice_host._words.category import LANGUAGES
from voice_host._words.czech import split_words
from voice_host._words.entry import Entry, parse_entry
from voice_host._words.library import Lexicon, Library, file_name, filed_as, misfiled, read_lexicon

TYPO = "možný překlep"
_IN_CYRILLIC = ("ru", "uk")


def find_faults(library: Library) -> Iterator[str]:
    """Each as "file:line: problem". No folder is blamed for what a later one adds."""
    readable: list[Lexicon] = []
    confirmed: set[str] = set()
    for count, folder in enumerate(library.folders, 1):
        own: list[Lexicon] = []
        yield from _read_folder(folder, own)
        readable += own
        confirmed |= confirmed_words(folder)
        by_file: dict[str, list[Lexicon]] = {}
        for lexicon in readable:
            by_file.setdefault(filed_as(lexicon.path), []).append(lexicon)
        present = {filed_as(path) for path in Library(library.folders[:count]).paths()}
        for lexicon in own:
            yield from _broken_links(lexicon, by_file, present)
            yield from _duplicates(lexicon, by_file)
            yield from _foreign_letters(lexicon, by_file[filed_as(lexicon.path)][0].language)
        for language in LANGUAGES:
            same = {
                lx.path for lx in readable if by_file[filed_as(lx.path)][0].language == language
            }
            yield from _misspellings(
                [lexicon for lexicon in own if lexicon.path in same],
                [lexicon for lexicon in readable if lexicon.path in same],
                language,
                confirmed,
            )


def _at(node: Node, problem: str) -> str:
    return f"{node.source}:{node.line}: {problem}"


def _read_folder(folder: Path, readable: list[Lexicon]) -> Iterator[str]:
    """Fills `readable`, without the entries that are broken."""
    for path in sorted(folder.glob("[!.]*.y*ml.txt")):  # as Notepad saves it
        yield f"{path}:1: slovníky čtu jen s příponou .yaml. Přejmenujte soubor."
    for path in Library([folder]).paths():
        try:
            lexicon = read_lexicon(path)
        except UserError as error:
            yield str(error)
            continue
        if filed_as(path) != file_name(lexicon.name):
            yield misfiled(lexicon)
        nodes, lexicon.entry_nodes, lexicon.entries = lexicon.entry_nodes, [], []
        for node in nodes:
            try:
                lexicon.entries.append(parse_entry(node))
                lexicon.entry_nodes.append(node)
            except UserError as error:
                yield str(error)
        readable.append(lexicon)


def _lines(lexicon: Lexicon) -> Iterable[tuple[Node, Entry]]:
    return zip(lexicon.entry_nodes, lexicon.entries, strict=True)


def _included(files: Iterable[Node], by_file: dict[str, list[Lexicon]]) -> dict[str, list[Lexicon]]:
    """All that these includes lead to."""
    reached: dict[str, list[Lexicon]] = {}
    waiting = list(files)
    while waiting:
        with suppress(UserError):  # reported with the file that holds it
            if (file := file_name(waiting.pop().text())) not in reached:
                reached[file] = by_file.get(file, [])
                waiting += [node for lexicon in reached[file] for node in lexicon.includes]
    return reached


def _broken_links(
    lexicon: Lexicon, by_file: dict[str, list[Lexicon]], present: set[str]
) -> Iterator[str]:
    for node in (*lexicon.includes, *lexicon.twins):
        try:
            name = node.text()
        except UserError as error:
            yield str(error)
            continue
        if file_name(name) not in present:
            hint = suggestion(name, (files[0].name for files in by_file.values()))
            yield _at(node, f"{node.label}: kategorie „{name}“ neexistuje.{hint}")
        elif file_name(name) == filed_as(lexicon.path):
            yield _at(node, f"{node.label}: kategorie „{name}“ odkazuje sama na sebe.")
        elif node.label == "includes" and filed_as(lexicon.path) in _included([node], by_file):
            yield _at(node, f"includes: „{name}“ a „{lexicon.name}“ se zahrnují navzájem.")


def _duplicates(lexicon: Lexicon, by_file: dict[str, list[Lexicon]]) -> Iterator[str]:
    same_category = by_file[filed_as(lexicon.path)]
    others = [other for other in same_category[:-1] if other is not lexicon]
    for file, lexicons in _included(lexicon.includes, by_file).items():
        others += lexicons if file != filed_as(lexicon.path) else []
    elsewhere = {
        form.key: node for other in others for node, entry in _lines(other) for form in entry.forms
    }
    sounds = {sound for other in others for entry in other.entries for sound in _sounds(entry)}
    headwords: dict[str, Node] = {}
    for node, entry in _lines(lexicon):
        headwords.setdefault(entry.key, node)
    for node, entry in _lines(lexicon):
        keys = [form.key for form in entry.forms]
        if (first := headwords[entry.key]) is not node:
            yield _at(node, f"duplicita: „{entry.name}“ už je na řádku {first.line}.")
        elif all(key in elsewhere for key in keys) and sounds.issuperset(_sounds(entry)):
            first = elsewhere[entry.key]
            yield _at(node, f"duplicita: „{entry.name}“ už je v {first.source}:{first.line}.")
        # Two entries may share a further form: "Saša" is Alexandr and Alexej.
        for position, form in enumerate(entry.forms[1:], 1):
            if form.key in keys[:position]:
                yield _at(node, f"duplicita: tvar „{form.text}“ je na řádku dvakrát.")
            elif first_line := headwords.get(form.key):
                yield _at(node, f"duplicita: „{form.text}“ už je na řádku {first_line.line}.")


def _sounds(entry: Entry) -> list[tuple[str, str]]:
    return [(form.key, sound) for form in entry.forms for sound in form.sounds]


def foreign_letter(text: str, language: str = "cs") -> str | None:
    """Describes the first letter of another alphabet, such as a Cyrillic "о" in "sоva"."""
    alphabet = "CYRILLIC" if language in _IN_CYRILLIC else "LATIN"
    for letter in "" if text.isascii() else text:
        name = unicodedata.name(letter, "")
        if letter.isalpha() and not name.startswith((alphabet, "MODIFIER")):
            return f"„{text}“ má písmeno „{letter}“ z jiné abecedy ({name}). Přepište ho."
    return None


def _foreign_letters(lexicon: Lexicon, language: str) -> Iterator[str]:
    for node, entry in _lines(lexicon):
        for form in entry.forms:
            if problem := lost_letter(form.text) or foreign_letter(form.text, language):
                yield _at(node, problem)


def _words(entry: Entry) -> list[str]:
    return [word for form in entry.forms for word in split_words(form.text.lower())]


def _misspellings(
    own: list[Lexicon], known: list[Lexicon], language: str, confirmed: set[str]
) -> Iterator[str]:
    if not own:
        return
    files = Counter(w for lx in known for w in {w for e in lx.entries for w in _words(e)})
    speller = Speller(language, files)
    for lexicon in own:
        for node, entry in _lines(lexicon):
            words = _words(entry)
            foreign = {w for form in entry.forms if form.sounds for w in form.key.split()}
            for word in dict.fromkeys(words):
                # The same slip is seldom made in two files.
                if (
                    files[word] > 1
                    or word in confirmed
                    or word in foreign
                    or foreign_letter(word, language)
                ):
                    continue
                corrections = speller.corrections(word)
                # Two spellings on one line are meant: "gingko | ginkgo".
                if corrections and not set(corrections) & set(words):
                    yield _at(node, f"{TYPO}: „{word}“. Nemá to být „{corrections[0]}“?")

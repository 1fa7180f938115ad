"""Adds entries to a category, in the user's folder or in the checkout."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from filelock import FileLock

from voice_host._base.document import Node, parse
from voice_host._base.errors import UserError
from voice_host._base.paths import checkout, data_dir
from voice_host._base.text import tidy
from voice_host._base.textfile import MAX_BYTES, read_text, write_text
from voice_host._lexicon_tools.splice import scalar, spliced
from voice_host._words.category import bare_name, name_key
from voice_host._words.entry import Entry, Form, parse_entry
from voice_host._words.library import FORMAT, Library, file_name, parse_lexicon

MAX_NAME = 60
MAX_FORM = 100

# What is left of "kočka" after the wrong encoding: "ko?ka", "ko�ka", "koÄŤka".
_LOST_LETTER = re.compile(r"\?[^\W\d]|\ufffd|[a-z][ÃĂÄÅĹ]|[ÃĂÅĹ][^\x00-\x7f]")


@dataclass
class Outcome:
    category: str
    path: Path
    is_new: bool
    added: list[Entry] = field(default_factory=list)
    known: list[Entry] = field(default_factory=list)


def writable_library(in_checkout: bool) -> Library:
    """New words go to its last folder."""
    if in_checkout and checkout() is None:
        raise UserError(
            "Volba --checkout funguje jen v naklonovaném repozitáři. Bez ní se slova uloží k vašim."
        )
    return Library.shipped() if in_checkout else Library.with_users(report=None)


def typed_entry(node: Node) -> Entry:
    entry = parse_entry(node)
    for form in entry.forms:
        if len(form.text) > MAX_FORM:
            raise node.error(f"„{form.text[:30]}…“ má přes {MAX_FORM} znaků. Rozdělte to na slova.")
        if _LOST_LETTER.search(form.text):
            raise node.error(f"„{form.text}“ přišlo o písmeno vinou špatného kódování. Opravte ho.")
    return Entry(entry.forms[:1]).merged(entry)


def add_entries(library: Library, name: str, entries: Iterable[Entry]) -> Outcome:
    data_dir().mkdir(parents=True, exist_ok=True)
    # Two commands at once would each write the file without the other's words.
    with FileLock(data_dir() / "lexicons.lock"):
        return _add(Library(library.folders), tidy(name), entries)


def _add(library: Library, name: str, entries: Iterable[Entry]) -> Outcome:
    _check_name(library, name)
    files = library.lexicons(name)
    path = library.folders[-1] / file_name(name)
    outcome = Outcome(files[0].name if files else name, path, is_new=not files)
    known = dict(library.category(name).exact) if files else {}
    old = files[-1].entries if files and files[-1].path == path else []
    positions = {entry.key: position for position, entry in enumerate(old)}
    changed: dict[int, Entry] = {}
    new: dict[str, Entry] = {}
    for entry in entries:
        fresh = Entry(tuple(form for form in entry.forms if _is_news(form, known.get(form.key))))
        if not fresh.forms:
            outcome.known.append(entry)
            continue
        outcome.added.append(entry)
        # Further forms of a known entry join it under its own headword.
        same = next((known[form.key] for form in entry.forms if form.key in known), fresh)
        if (position := positions.get(same.key)) is not None:
            changed[position] = changed.get(position, old[position]).merged(fresh)
        else:
            new[same.key] = new.get(same.key, Entry(same.forms[:1])).merged(fresh)
        known |= dict.fromkeys((form.key for form in fresh.forms), same.merged(fresh))
    if outcome.added:
        heading = new_file(outcome.category, for_checkout=len(library.folders) == 1)
        _write(path, heading, old, changed, list(new.values()))
    return outcome


def _is_news(form: Form, known: Entry | None) -> bool:
    return known is None or known.merged(Entry((form,))) != known


def _check_name(library: Library, name: str) -> None:
    if not name_key(name) or len(name) > MAX_NAME:
        raise UserError(f"Název kategorie musí obsahovat písmeno a mít nejvýš {MAX_NAME} znaků.")
    if not (files := library.lexicons(name)):
        return
    spellings = {files[0].name.casefold(), bare_name(files[0].name).casefold()}
    if name.casefold() not in spellings:
        raise UserError(
            f"Název „{name}“ nerozliším od kategorie „{files[0].name}“ ({files[0].path}). "
            f"Myslíte-li ji, napište „{files[0].name}“; jinak zvolte jiný název."
        )


def new_file(name: str, for_checkout: bool) -> str:
    credit = "source: contributed\nlicence: MIT\n" if for_checkout else ""
    return f"format: {FORMAT}\nname: {scalar(name)}\n{credit}"


def _write(
    path: Path, heading: str, old: Sequence[Entry], changed: dict[int, Entry], new: list[Entry]
) -> None:
    exists = path.exists()
    text = read_text(path) if exists else heading
    expected = [changed.get(position, entry) for position, entry in enumerate(old)] + new
    try:
        text = spliced(text, old, changed, new)
        written = parse_lexicon(parse(text, str(path)), path).entries
    except (UserError, yaml.YAMLError):
        written = []
    if sorted(map(str, written)) != sorted(map(str, expected)):
        raise UserError(
            f"Do slovníku {path} neumím slova bezpečně dopsat, a tak zůstal beze změny. "
            "Pište v něm každé heslo na vlastní řádek: „  - slovo“."
        )
    if exists and b"\r\n" in path.read_bytes():
        text = text.replace("\n", "\r\n")
    if len(text.encode()) > MAX_BYTES:
        raise UserError(f"Slovník {path} by měl přes {MAX_BYTES // 2**20} MB. Rozdělte kategorii.")
    write_text(path, text)

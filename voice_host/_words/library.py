"""The lexicon files: those that ship, and the user's additions to them."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from voice_host._base.collector import without_collector
from voice_host._base.document import MAX_VALUES, Node, parse, suggestion
from voice_host._base.errors import UserError
from voice_host._base.paths import data_dir, lexicons_dir
from voice_host._base.textfile import read_text
from voice_host._words.category import LANGUAGES, Category, name_key
from voice_host._words.czech import split_words
from voice_host._words.entry import Entry, parse_entry

FORMAT = 1
_HEADWORD = re.compile(r"^ *- ([^|\[#\n]*)", re.MULTILINE)
_ENTRIES = "\nentries:\n"
# Only characters that mean nothing to YAML within a line of text.
_PLAIN_ENTRY = re.compile(r"^  - (\w[\w |\[\],.'’&()!?+/-]*)(?<! )$", re.MULTILINE)
_MOST_SKIMMED = MAX_VALUES // 10
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_KEYS = (
    *("format", "name", "stars", "general", "language"),
    *("includes", "twins", "source", "licence", "entries"),
)


class UnknownCategoryError(UserError):
    pass


def file_name(category: str) -> str:
    stem = name_key(category).replace(" ", "-").replace("'", "-")
    return f"{stem}_.yaml" if _WINDOWS_DEVICE.fullmatch(stem) else f"{stem}.yaml"


def user_lexicons_dir() -> Path:
    return data_dir() / "lexicons"


@cache
def shipped_words() -> frozenset[str]:
    """The words of all headwords, skimmed from the text: parsing every file takes a second."""
    text = "\n".join(map(read_text, Library.shipped().paths()))
    return frozenset(split_words(" ".join(_HEADWORD.findall(text)).casefold()))


@dataclass
class Lexicon:
    """One file."""

    path: Path
    name: str
    stars: int
    general: bool
    language: str
    includes: list[Node]
    twins: list[Node]
    entry_nodes: list[Node]

    @cached_property
    def entries(self) -> list[Entry]:
        return [parse_entry(node) for node in self.entry_nodes]


def read_lexicon(path: Path) -> Lexicon:
    text = read_text(path)
    return parse_lexicon(_skimmed(text, str(path)) or parse(text, str(path)), path)


def _skimmed(text: str, source: str) -> Node | None:
    """What `parse` gives, several times faster, for a file that ends in plain entries."""
    head, mark, body = text.partition(_ENTRIES)
    lines = body.splitlines()
    entries = _PLAIN_ENTRY.findall(body)
    if not (mark and 0 < len(entries) == len(lines) <= _MOST_SKIMMED):
        return None
    try:
        root = parse(head + mark, source)
        last = root.required("entries")
    except UserError:
        return None
    if last.line != (head + mark).count("\n"):
        return None
    last.value = [
        Node(entry, source, n, "entries") for n, entry in enumerate(entries, last.line + 1)
    ]
    return root


def parse_lexicon(root: Node, path: Path) -> Lexicon:
    if (version := root.mapping().get("format")) and version.integer(1, 1_000) > FORMAT:
        raise version.error("slovník je z novější verze programu. Aktualizujte program.")
    keys = root.mapping(_KEYS)
    nothing = Node("", str(path))
    return Lexicon(
        path=path,
        name=root.required("name").text(),
        stars=keys["stars"].integer(1, 3) if "stars" in keys else 1,
        general="general" in keys and keys["general"].flag(),
        language=keys["language"].one_of(LANGUAGES) if "language" in keys else "cs",
        includes=keys.get("includes", nothing).items(),
        twins=keys.get("twins", nothing).items(),
        entry_nodes=[node for node in keys.get("entries", nothing).items() if node.value != ""],
    )


class Library:
    """Finds categories by name. A file of the same name in a later folder adds to the first."""

    def __init__(self, folders: Iterable[Path]) -> None:
        self.folders = tuple(folders)
        self._files: dict[str, list[Lexicon]] = {}
        self._categories: dict[str, Category] = {}

    @classmethod
    def shipped(cls) -> "Library":
        return cls([lexicons_dir()])

    @classmethod
    def with_users(cls) -> "Library":
        return cls([lexicons_dir(), user_lexicons_dir()])

    def paths(self) -> list[Path]:
        """Without hidden files, which editors and macOS leave beside the real ones."""
        return [path for folder in self.folders for path in sorted(folder.glob("[!.]*.yaml"))]

    def lexicons(self, name: str) -> list[Lexicon]:
        """The files of one category, without those that it includes."""
        return self._read(file_name(name))

    def _read(self, file: str) -> list[Lexicon]:
        if file not in self._files:
            too_long = len(file.encode()) > 255
            paths = [] if too_long else [folder / file for folder in self.folders]
            self._files[file] = [read_lexicon(path) for path in paths if path.is_file()]
        return self._files[file]

    def catalogue(self) -> list[Lexicon]:
        """The first file of every category."""
        return [self._read(file)[0] for file in sorted({path.name for path in self.paths()})]

    def lexicon(self, name: str) -> Lexicon:
        if files := self.lexicons(name):
            return files[0]
        hint = suggestion(name, self._readable_names())
        raise UnknownCategoryError(
            f"Kategorii „{name}“ neznám.{hint} Všechny vypíše „voice-host lexicon stats“."
        )

    def _readable_names(self) -> Iterator[str]:
        for path in self.paths():
            with suppress(UserError):
                yield from (lexicon.name for lexicon in self._read(path.name))

    def family(self, name: str) -> list[Lexicon]:
        """The files of a category and of all that it includes, each once."""
        self.lexicon(name)
        return list(self._walk(name, set()))

    def _walk(self, name: str, seen: set[str]) -> Iterator[Lexicon]:
        if name_key(name) in seen:
            return
        seen.add(name_key(name))
        for lexicon in self.lexicons(name):
            yield lexicon
            for include in lexicon.includes:
                if not self.lexicons(include.text()):
                    raise include.error(f"kategorie „{include.text()}“ neexistuje. Opravte název.")
                yield from self._walk(include.text(), seen)

    def category(self, name: str) -> Category:
        if name_key(name) not in self._categories:
            with without_collector():
                family = self.family(name)
                entries = (entry for lexicon in family for entry in lexicon.entries)
                category = Category(family[0].name, entries, family[0].language)
            self._categories[name_key(name)] = category
        return self._categories[name_key(name)]

"""Boards: typed as rows, shipped, the user's own, and dealt at random."""

import re
import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import yaml

from voice_host._base.document import Node, load, suggestion
from voice_host._base.errors import UserError
from voice_host._base.paths import configs_dir, data_dir
from voice_host._base.textfile import write_text
from voice_host._words.category import Category, name_key, parse_categories
from voice_host._words.czech import key
from voice_host._words.library import Lexicon, Library, UnknownCategoryError, file_name
from voice_host._zahour.rules.board import SIZES, Board, Field
from voice_host._zahour.rules.validator import IN_ENGLISH

DEFAULT = "základní"
RANDOM = {"náhodný": 5, "náhodný 8×8": 8}
_RANDOM_NAME = re.compile(r"(?:nahodn[ya]|random)(?: ?(5|8)(?: ?x? ?\1)?)?")
_FIELD = re.compile(r"(.*?)\s*([*★]*)", re.DOTALL)
_ENGLISH = ("anglictina", "anglicky", "english", "en")
_LONGEST_NAME = 80


@dataclass(frozen=True)
class Plan:
    board: Board
    name: str | None = None
    categories: Mapping[str, Category] = field(default_factory=dict)  # replace lexicons


def parse_rows(node: Node) -> list[tuple[Field, Node]]:
    rows = node.items()
    if len(rows) not in SIZES:
        raise node.error(f"plán má mít 5 nebo 8 řádků, ne {len(rows)}.")
    for row in rows:
        if len(row.items()) != len(rows):
            raise row.error(f"řádek má mít {len(rows)} polí, ne {len(row.items())}.")
    return [(_parse_field(cell), cell) for row in rows for cell in row.items()]


def _parse_field(node: Node) -> Field:
    match = _FIELD.fullmatch(node.text())
    assert match
    name, stars = match.groups()
    if not key(name) or len(name) > _LONGEST_NAME or len(stars) > 3:
        raise node.error(
            f"pole „{node.text()}“ má být kategorie (nejvýš {_LONGEST_NAME} znaků) "
            "a jedna až tři hvězdičky, například „ovoce**“."
        )
    return Field(name, len(stars) or 1)


def in_language(plan: Plan, language: str) -> Plan:
    """The language board for another language than English, which the table judges."""
    if name_key(language) in _ENGLISH:
        return plan
    fields, judged = [], {}
    for cell in plan.board.fields:
        if cell.category.endswith(IN_ENGLISH):
            cell = Field(f"{cell.category.removesuffix(IN_ENGLISH)} ({language})", cell.stars)
            judged[cell.category] = Category(cell.category, ())
        fields.append(cell)
    return Plan(Board(tuple(fields)), plan.name, {**plan.categories, **judged})


def is_file_name(board: str) -> bool:
    return board.lower().endswith((".yaml", ".yml"))


def _own_folder() -> Path:
    return data_dir() / "boards"


def save_own(name: str, plan: Plan) -> None:
    if not key(name) or len(name) > _LONGEST_NAME:
        raise UserError(f"Název plánu má mít 1 až {_LONGEST_NAME} písmen.")
    if _RANDOM_NAME.fullmatch(name_key(name)) or (_shipped_folder() / file_name(name)).exists():
        raise UserError(f"Název „{name}“ už má plán z krabice. Zvolte jiný.")
    categories = {title: words.to_data() for title, words in plan.categories.items()}
    data = {"name": name, "rows": plan.board.rows(), "categories": categories}
    text = yaml.safe_dump(data, allow_unicode=True, sort_keys=False, default_flow_style=None)
    path = _own_folder() / file_name(name)
    if path.exists():
        try:
            shutil.copyfile(path, path.with_suffix(".bak"))
        except OSError as error:
            raise UserError(
                f"Plán {path} nelze zálohovat ({error.strerror}). "
                "Zkontrolujte volné místo na disku a oprávnění."
            ) from None
    write_text(path, text)


def _shipped_folder() -> Path:
    return configs_dir() / "boards"


@dataclass
class Boards:
    library: Library
    dice: Random
    with_users: bool = True
    include: Sequence[str] = ()  # categories that a random board must have
    judge_unknown: bool = False  # a category with no lexicon is the table's to judge, not an error

    def paths(self) -> list[Path]:
        """Without hidden files, which editors and macOS leave beside the real ones."""
        folders = (_shipped_folder(), _own_folder())[: 1 + self.with_users]
        return [path for folder in folders for path in sorted(folder.glob("[!.]*.yaml"))]

    def plan(self, node: Node, own: Mapping[str, Category], folder: Path | None) -> Plan:
        """From rows, a name, or a file's path relative to the folder. `own` are the game's."""
        if not isinstance(node.value, str):
            plan = self._from_rows(node, None, own)
        elif size := _RANDOM_NAME.fullmatch(name_key(node.text())):
            name = next(name for name, side in RANDOM.items() if side == int(size[1] or 5))
            return Plan(self.deal(RANDOM[name]), name, own)
        else:
            plan = self.read(self._find(node, folder), own)
        if self.include:
            raise UserError("Volba --include patří k náhodnému plánu. Přidejte --board náhodný.")
        return plan

    def _find(self, node: Node, folder: Path | None) -> Path:
        name = node.text()
        if folder and is_file_name(name):
            return folder / Path(name).expanduser()
        if path := self._named(name):
            return path
        names = [*RANDOM, *self._names().values()]
        raise node.error(
            f"plán „{name}“ neznám.{suggestion(name, names)} Na výběr jsou: {', '.join(names)}."
        )

    def knows(self, name: str) -> bool:
        return name in RANDOM or self._named(name) is not None

    def _named(self, name: str) -> Path | None:
        """By its file's name, or else by the name inside."""
        wanted = file_name(name)
        if filed := next((path for path in self.paths() if path.name == wanted), None):
            return filed
        return next((p for p, title in self._names().items() if file_name(title) == wanted), None)

    def _names(self) -> dict[Path, str]:
        names = {}
        for path in self.paths():
            with suppress(UserError):
                names[path] = load(path).required("name").text()
        return names

    def read(self, path: Path, own: Mapping[str, Category]) -> Plan:
        root = load(path)
        keys = root.mapping(("name", "rows", "categories"))
        listed = parse_categories(keys["categories"]) if "categories" in keys else {}
        name = root.required("name").text()
        return self._from_rows(root.required("rows"), name, {**listed, **own})

    def _from_rows(self, node: Node, name: str | None, own: Mapping[str, Category]) -> Plan:
        cells = parse_rows(node)
        categories = dict(own)
        given = set(map(name_key, own))
        for cell, place in cells:
            if name_key(cell.category) in given or self.library.lexicons(cell.category):
                continue
            if self.judge_unknown:
                categories[cell.category] = Category(cell.category, ())
                continue
            try:
                self.library.lexicon(cell.category)
            except UnknownCategoryError as error:
                raise place.error(
                    f"{error} Má-li ji posuzovat stůl, uveďte ji v „categories“ jako "
                    f"„{cell.category}: []“."
                ) from None
        return Plan(Board(tuple(cell for cell, _ in cells)), name, categories)

    def deal(self, size: int) -> Board:
        chosen = list({name_key(n): self.library.lexicon(n) for n in self.include}.values())
        if len(chosen) > size * size:
            raise UserError(f"Na plán {size}×{size} se tolik kategorií za --include nevejde.")
        deck = [lexicon for lexicon in self.library.catalogue() if lexicon.general]
        self.dice.shuffle(deck)
        kin = {lexicon.name: self._kin(lexicon) for lexicon in (*deck, *chosen)}
        # The second pass takes near-twins too, for a large board that cannot do without.
        for fussy in (True, False):
            for card in deck:
                twin = any(
                    name_key(card.name) in kin[other.name] or name_key(other.name) in kin[card.name]
                    for other in chosen
                )
                if len(chosen) < size * size and card not in chosen and not (fussy and twin):
                    chosen.append(card)
        self.dice.shuffle(chosen)
        return Board(tuple(Field(lexicon.name, lexicon.stars) for lexicon in chosen))

    def _kin(self, lexicon: Lexicon) -> set[str]:
        """Itself, what it includes, and its declared twins."""
        names = [member.name for member in self.library.family(lexicon.name)]
        return set(map(name_key, (*names, *(twin.text() for twin in lexicon.twins))))

"""Answers given before the game for the fields that the table would judge: one file a board."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

import yaml

from voice_host._base.document import from_data, load
from voice_host._base.errors import UserError
from voice_host._base.paths import data_dir
from voice_host._base.textfile import write_text
from voice_host._words.category import Category, parse_categories
from voice_host._words.czech import key
from voice_host._zahour.files.choices import plain

LONGEST_TEXT = 5_000  # characters for one field
_BETWEEN = re.compile(r"[,;\n]")
_LONGEST_STEM = 60


def _path(board: str) -> Path:
    # With a prefix, no board's name is one that Windows keeps for a device.
    return data_dir() / "answers" / f"pro-{plain(board).replace(' ', '-')[:_LONGEST_STEM]}.yaml"


def read_answers(board: str) -> dict[str, Category]:
    return parse_categories(load(path)) if (path := _path(board)).exists() else {}


def answers_for(board: str, fields: Iterable[str]) -> dict[str, list[str]]:
    given = read_answers(board)
    return {name: list(map(str, given[name].entries if name in given else ())) for name in fields}


def save_answers(board: str, typed: Mapping[str, str]) -> None:
    """By field, divided by commas or lines. Fields that are not named keep what they had."""
    lists = {}
    for field, text in typed.items():
        if len(text) > LONGEST_TEXT:
            raise UserError(f"Odpovědi k poli „{field}“ smějí mít nejvýš {LONGEST_TEXT} znaků.")
        lists[field] = [answer for answer in _BETWEEN.split(text) if key(answer)]
    _write(board, read_answers(board) | parse_categories(from_data(lists)))


def move_answers(board: str, new_name: str) -> None:
    if _path(board) != _path(new_name) and (answers := read_answers(board)):
        _write(new_name, answers)
        _path(board).unlink()


def _write(board: str, answers: Mapping[str, Category]) -> None:
    data = {field: words.to_data() for field, words in answers.items() if words.entries}
    write_text(_path(board), yaml.safe_dump(data, allow_unicode=True, sort_keys=False))

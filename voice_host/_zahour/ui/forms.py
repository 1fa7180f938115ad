"""The clicks of Žahour's page that carry data."""

from typing import Any

from voice_host._host.actions import Form
from voice_host._zahour.ui.lists import ListPiece, ListRequest


class Begin(Form, frozen=True):
    game: dict[str, Any]  # as in a game file
    save_as: str = ""


class Answers(Form, frozen=True):
    value: str  # the board's name
    typed: dict[str, str]  # by field


class Award(Form, frozen=True):
    """A field given by hand. It names all that it means, so it never lapses."""

    value: int
    player: str
    words: list[str] | None = None


class Uphold(Form, frozen=True):
    value: int  # the word's number
    round: int


class Speaker(Form, frozen=True):
    value: int
    round: int
    player: str


class Join(Form, frozen=True):
    player: dict[str, Any]


class Leave(Form, frozen=True):
    value: str


FORMS = (Begin, Answers, Award, Uphold, Speaker, Join, Leave, ListPiece, ListRequest)

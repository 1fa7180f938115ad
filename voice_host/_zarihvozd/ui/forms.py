"""The clicks of Zářihvozd's page that carry data."""

import msgspec

from voice_host._host.actions import Form


class Seat(msgspec.Struct, frozen=True):
    computer: bool
    name: str = ""


class Begin(Form, frozen=True):
    players: list[Seat]
    wishes: list[str]


class Close(Form, frozen=True):
    """Puts away what the table had asked to see."""


FORMS = (Begin, Close)

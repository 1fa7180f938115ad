"""The events of any game. A class's name, in snake case, is its public `type`."""

import re
from typing import Any

import msgspec

Scores = dict[str, int]


def _type_name(class_name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", class_name).lower()


class Event(msgspec.Struct, frozen=True, tag_field="type", tag=_type_name, omit_defaults=True):
    """One with `scores` tells `voice-host games` how its game stands."""

    def to_data(self) -> dict[str, Any]:
        data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return data


class GameResumed(Event, frozen=True):
    scores: Scores


class GamePaused(Event, frozen=True):
    reason: str
    message: str | None = None


class GameContinued(Event, frozen=True):
    pass


class Enrolling(Event, frozen=True):
    name: str
    words: list[str]

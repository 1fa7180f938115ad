"""What the table sees. It is drawn from the scenes after each input, and never read back."""

from typing import Self

import msgspec


class Part(msgspec.Struct, frozen=True):
    def but(self, **changes: object) -> Self:
        return msgspec.structs.replace(self, **changes)


class Button(Part, frozen=True):
    label: str
    action: str
    value: str = ""


class Prompt(Part, frozen=True):
    text: str
    options: list[Button]


class Timer(Part, frozen=True):
    kind: str
    left: float
    total: float

    @classmethod
    def of(cls, kind: str, left: float, total: float) -> Self:
        return cls(kind, round(min(max(left, 0), total), 1), round(total, 1))


class Person(Part, frozen=True):
    name: str
    enrolled: bool


class VoicesView(Part, frozen=True):
    available: bool
    people: list[Person]
    enrolling: str | None = None


class View(Part, frozen=True):
    version: int = 0  # rises when a click would mean something else
    phase: str = "loading"
    typed: bool = False
    subtitle: str = ""
    speaking: bool = False
    listening: bool = False
    level: float = 0.0
    paused: str | None = None
    prompt: Prompt | None = None
    timer: Timer | None = None
    voices: VoicesView | None = None
    # Each game has its own types for these.
    setup: Part | None = None
    table: Part | None = None
    round: Part | None = None
    turn: Part | None = None

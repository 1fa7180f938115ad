"""The one loop. A live game, a replay and a test differ only in their room."""

from typing import Protocol

from voice_host._host.effects import Effect
from voice_host._host.host import Host
from voice_host._host.inputs import Input, Tick


class Room(Protocol):
    def next_input(self) -> Input | None:
        """The only place where the game waits. None when the room has nothing more."""

    def perform(self, effect: Effect) -> None: ...


def drive(host: Host, room: Room) -> None:
    happened: Input | None = Tick(0)
    while happened:
        for effect in host.step(happened):
            room.perform(effect)
        happened = None if host.finished else room.next_input()

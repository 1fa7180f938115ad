"""Asks who plays and what, in the terminal and on the page at once."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar

from rich.text import Text

from voice_host._base.errors import UserError
from voice_host._host.effects import Print
from voice_host._host.host import Host, refusal
from voice_host._host.scene import Scene
from voice_host._host.view import Part, View

Plan = TypeVar("Plan")  # all that a game needs to begin


class Setup(Scene, ABC, Generic[Plan]):
    listens = False
    unanswered = "Nevím, kdo hraje."  # the error when nobody can answer any more

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.form: Part | None = None  # for the page
        self.then: Callable[[Plan, bool], object] = lambda plan, on_page: None
        self._greeted = False

    @abstractmethod
    def question(self) -> tuple[str, str]:
        """The terminal's next one, and the answer that an empty line gives, if there is one."""

    @abstractmethod
    def answer(self, line: str) -> Plan | None:
        """The plan once it is complete. A UserError asks again."""

    def done(self, plan: Plan, on_page: bool = True) -> None:
        self.host.close(self)
        self.host.notify(None)
        self.host.new_version(moved=True)
        self.then(plan, on_page)

    def uncovered(self) -> None:
        if self.host.equipment.screen and not self._greeted:
            self.host.do(Print(Text("Hru nastavte na stránce, nebo tady.")))
        self._greeted = True
        self._ask()

    def _ask(self) -> None:
        question, offer = self.question()
        self.host.do(Print(Text(question + f" [Enter: {offer}]" * bool(offer), "bold")))

    def read(self, line: str) -> bool:
        try:
            plan = self.answer(line)
        except UserError as error:
            plan = None
            self.host.do(Print(Text(refusal(error), "yellow")))
        if plan is None:
            self._ask()
        else:
            self.done(plan, on_page=False)
        return True

    def keyboard_ended(self) -> None:
        """A spoken game with no page goes on with last time's answers."""
        if self.host.equipment.typed:
            self.host.leave()
        while not self.host.equipment.screen and self.host.is_front(self):
            if not self.question()[1]:
                raise UserError(self.unanswered)
            if (plan := self.answer("")) is not None:
                self.done(plan, on_page=False)

    def draw(self, view: View) -> View:
        return view.but(phase="setup", setup=self.form)

"""A person's turn: she drafts her move by voice, by typing or by clicks."""

from collections.abc import Callable, Iterable, Sequence

from voice_host._host.actions import Action, Choice, Command, Source
from voice_host._host.host import Host
from voice_host._host.pause import Pause
from voice_host._host.question import confirmation
from voice_host._host.scene import Scene
from voice_host._host.view import View
from voice_host._recognition.protocol import Phrase
from voice_host._words.heard import Utterance, text_of
from voice_host._zarihvozd.play.guide import Guide
from voice_host._zarihvozd.play.speech import COMMANDS, Speech
from voice_host._zarihvozd.rules.draft import Draft
from voice_host._zarihvozd.rules.grid import Grid
from voice_host._zarihvozd.rules.moves import IllegalMove, Move
from voice_host._zarihvozd.rules.state import State
from voice_host._zarihvozd.ui.prompts import prompt_view
from voice_host._zarihvozd.ui.view import draft_view

CARDS, POINTS, CLOSE = Choice("cards"), Choice("points"), Choice("close")  # the match takes these


def is_one_turn(states: Sequence[State]) -> bool:
    """Whether two states are of one turn, as before and after a refill."""
    return len(states) == 2 and len({(state.seat, state.phase) for state in states}) == 1


class Turn(Scene):
    commands = COMMANDS

    def __init__(
        self,
        host: Host,
        state: State,
        guide: Guide,
        chooses: Callable[[], None],
        make: Callable[[Move], None],
    ) -> None:
        """`chooses` is called at each of her choices, and `make` with her move."""
        super().__init__(host)
        self._guide = guide
        self._chooses = chooses
        self._state = state
        self._make = make
        self._speech = Speech(state.setup.shapes, Grid.around(state.forest, state.size))
        self._revise(Draft(state))

    def phrases(self) -> Iterable[Phrase]:
        return self._speech.phrases()

    def clear(self) -> bool:
        """False if there was no draft to take back."""
        had_draft = not self._draft.is_blank
        self._revise(Draft(self._state))
        return had_draft

    def _revise(self, draft: Draft) -> None:
        """The view's version stays, so that quick clicks on one cell after another all count."""
        self._draft = draft
        self._view = draft_view(draft).but(tip=self._guide.tip(draft))
        self._prompt = prompt_view(draft, self.host.lines)

    def advance(self) -> None:
        """Only here, so that of several choices in one breath just the last gets its tip."""
        if self._view.tip:
            self._guide.say(self._view.tip)

    def hear(self, utterance: Utterance) -> None:
        host, text = self.host, text_of(utterance)
        actions = self._speech.read(text)
        if not host.is_front(self):
            return
        if self._speech.needs_asking(utterance):

            def replied(sure: bool | None) -> None:
                self._obey(actions if sure else (), Source.VOICE)

            host.open(confirmation(host, host.lines("unsure", text=text), replied), self)
        else:
            self._obey(actions, Source.VOICE)

    def read(self, line: str) -> bool:
        if actions := self._speech.read(line.rpartition(":")[2]):
            self._obey(actions, Source.KEYBOARD)
        elif not super().read(line):
            self.host.notify(
                "Nerozumím. Napiš třeba „srdce domino C4“ a pak „potvrď“, nebo „nápověda“."
            )
        return True

    def keyboard_ended(self) -> None:
        self.host.leave()

    def _obey(self, actions: Sequence[Command | Choice], source: Source) -> None:
        """The choices of one breath, up to the first that is refused or that ends the turn."""
        host = self.host
        for action in actions:
            turns = [t for t in host.opened(Turn) if is_one_turn([self._state, t._state])]
            if not (turns and host.act(action, source)):
                return
        called = actions[-1:] == [Choice("cat")] and self._draft.by_cat
        if called and source is Source.VOICE and not self._view.tip:
            host.say("any_shape" if self._draft.slots else "cat_offers")

    def act(self, action: Action, source: Source) -> bool:
        if action == Choice("unguided"):
            self._guide.wanted = False
            self._revise(self._draft)
            return True
        if not isinstance(action, Choice) or action in (CARDS, POINTS, CLOSE):
            return False
        if self.host.opened(Pause):
            return False
        self._chooses()
        try:
            chosen = self._draft.choose(action.name, action.value)
        except IllegalMove as refusal:
            if source is Source.VOICE:
                self.host.announce(str(refusal))
            raise
        if isinstance(chosen, Draft):
            self._revise(chosen)
        else:
            self._make(chosen)
        return True

    def draw(self, view: View) -> View:
        subtitle = "" if self._guide.has_said(view.subtitle) else view.subtitle  # a tip has its box
        return view.but(turn=self._view, prompt=self._prompt, subtitle=subtitle)

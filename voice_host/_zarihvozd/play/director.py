"""Leads a game from turn to turn, and does what the table asks."""

from collections.abc import Callable, Sequence

from voice_host._host.evening import next_wish
from voice_host._host.host import Host, InputEnded
from voice_host._host.inbox import END_OF_INPUT, LINE, Action
from voice_host._host.listening import Listening
from voice_host._words.heard import text_of
from voice_host._zarihvozd.play.game import Game
from voice_host._zarihvozd.play.narration import Narrator
from voice_host._zarihvozd.play.speech import Speech
from voice_host._zarihvozd.rules import computer
from voice_host._zarihvozd.rules.draft import Draft
from voice_host._zarihvozd.rules.grid import Grid
from voice_host._zarihvozd.rules.moves import IllegalMove, Move
from voice_host._zarihvozd.rules.state import State
from voice_host._zarihvozd.ui.view import draft_view, prompt_view, table_view, watched_view

_WHILE_PAUSED = ("undo", "score", "help", "explain", "end")


class Director:
    def __init__(self, host: Host, game: Game) -> None:
        self._host = host
        self._game = game
        self._narrator = Narrator(host)
        self._draft = Draft(game.state)
        self._commands: dict[str, Callable[[], None]] = {
            "pause": self._pause,
            "undo": self._undo,
            "end": self._end,
            "score": lambda: self._narrator.score(game.state),
            "repeat": lambda: self._narrator.turn(game.state),
            "cards": lambda: self._narrator.cards(game.state),
            "explain": self._narrator.explain,
            "help": lambda: host.say("help"),
        }

    def play(self, has_screen: bool) -> str:
        """Plays to the end, and returns what the table wants next: rematch, new or end."""
        host, game = self._host, self._game
        while True:
            while not game.is_over:
                host.obey_clicks(self._handle)
                if not game.is_over:
                    self._play_turn()
            self.show()
            self._narrator.result(game.state)
            if not self._has_people():
                return "end"
            if wish := next_wish(
                host, has_screen, ("undo", "score"), self._handle, lambda: game.is_over
            ):
                return wish

    def show(self, mover: State | None = None) -> None:
        """Shows a new state. `mover` is the one before it, to keep that player's forest in view."""
        game, state = self._game, self._game.state
        if self._draft.state is not state:
            self._draft = Draft(state)
        parts: dict[str, object] = {"phase": "over" if game.is_over else "play", "prompt": None}
        if mover and mover.round == state.round:
            turn = watched_view(state, mover.seat, mover.forest)
        elif game.is_over or state.player.computer:
            turn = watched_view(state, state.seat, state.forest)
        else:
            turn = draft_view(self._draft)
            parts |= {} if self._host.stage.view["paused"] else self._prompt()
        self._host.stage.renew(table=table_view(state, game.is_over), turn=turn, **parts)

    def _prompt(self) -> dict[str, object]:
        return {"prompt": prompt_view(self._draft, self._host.lines)}

    def _has_people(self) -> bool:
        return not all(player.computer for player in self._game.state.setup.players)

    def _speech(self) -> Speech:
        state = self._game.state
        return Speech(state.setup.shapes, Grid.around(state.forest, state.size))

    def _play_turn(self) -> None:
        state = self._game.state
        if not state.player.computer:
            self._person_turn()
            return
        # Typed lines wait for a person's turn, if one is to come.
        while not self._has_people() and (action := self._host.take_action()):
            self._obey(self._meant(action, self._speech()))
        if not self._game.is_over:
            self._make(computer.choose(state))

    def _person_turn(self) -> None:
        host, game, speech = self._host, self._game, self._speech()
        state = game.state
        self.show()
        if not _continues_turn(game.states[-2:]):
            self._narrator.turn(state)
        listening = host.listen(speech.phrases())
        while game.state is state and not game.is_over:
            if not host.stage.view["prompt"]:  # another question came between
                host.stage.show(**self._prompt())
            self._obey(self._next_actions(listening, speech))

    def _next_actions(self, listening: Listening, speech: Speech) -> list[Action]:
        if action := self._host.take_action():
            return self._meant(action, speech)
        host, actions = self._host, []
        for utterance in host.hear_room(listening):
            text = text_of(utterance)
            if not speech.needs_asking(utterance) or host.confirm(host.lines("unsure", text=text)):
                actions += speech.read(text, "voice")
        return actions

    def _meant(self, action: Action, speech: Speech) -> list[Action]:
        if action.name == END_OF_INPUT:
            raise InputEnded
        if action.name != LINE:
            return [action]
        if not (actions := speech.read(action.value.rpartition(":")[2], "typed")):
            self._host.notify(
                "Nerozumím. Napiš třeba „srdce domino C4“ a pak „potvrď“, nebo „nápověda“."
            )
        return actions

    def _obey(self, actions: list[Action]) -> None:
        """The choices of one breath, up to the first that is refused or that ends the turn."""
        host, mover = self._host, self._game.state
        for action in actions:
            state = self._game.state
            if not _continues_turn([mover, state]):
                return
            host.stage.show(notice=None)
            try:
                self._handle(action)
            except IllegalMove as refusal:
                host.notify(str(refusal))
                if action.source == "voice":
                    host.announcer.say(str(refusal))
                return
        last = actions[-1] if actions else None
        if last and (last.name, last.source) == ("cat", "voice") and self._draft.by_cat:
            host.say("any_shape" if self._draft.slots else "cat_offers")

    def _handle(self, action: Action) -> bool:
        """Returns whether the game is now in another state."""
        game = self._game
        before = game.state, game.stopped
        if command := self._commands.get(action.name):
            command()
        else:
            self._choose(action)
        return game.state is not before[0] or game.stopped != before[1]

    def _choose(self, action: Action) -> None:
        state = self._game.state
        if self._game.is_over:
            raise IllegalMove("Hra už skončila.")
        if self._host.stage.view["paused"]:
            raise IllegalMove("Je pauza. Hrát dál můžete povelem „pokračuj“.")
        if state.player.computer or not self._host.stage.view["turn"]["choosing"]:
            return  # the click has only cut the announcement short
        chosen = self._draft.choose(action.name, action.value)
        if isinstance(chosen, Draft):
            self._revise(chosen)
        else:
            self._make(chosen)

    def _revise(self, draft: Draft) -> None:
        """The version stays, so that quick clicks on one cell after another all count."""
        self._draft = draft
        self._host.stage.show(turn=draft_view(draft), **self._prompt())

    def _make(self, move: Move) -> None:
        before = self._game.state
        self._game.play(move)
        self.show(mover=before)
        if before.player.computer:
            self._narrator.move(before, move)
        self._narrator.consequences(before, self._game.state)

    def _undo(self) -> None:
        game, was_stopped = self._game, self._game.stopped
        if not self._draft.is_blank and not game.is_over:
            self._draft = Draft(game.state)
            self.show()
        elif game.undo():
            self.show()
            self._host.say("continuing" if was_stopped else "undone")
        else:
            self._host.say("nothing_to_undo")

    def _pause(self) -> None:
        def meanwhile(action: Action) -> bool:
            self._handle(action)
            return self._game.is_over

        if not (self._game.is_over or self._host.stage.view["paused"]):
            self._host.pause(_WHILE_PAUSED, meanwhile)

    def _end(self) -> None:
        if not self._game.is_over and self._host.confirm(self._host.lines("confirm_end")):
            self._game.stop()
            self.show()


def _continues_turn(states: Sequence[State]) -> bool:
    """Whether two states are of one turn, as before and after a refill."""
    return len(states) == 2 and len({(state.seat, state.phase) for state in states}) == 1

"""Leads a game from round to round, and does what the table asks."""

from collections.abc import Callable

from voice_host._base.errors import UserError
from voice_host._host.evening import next_wish
from voice_host._host.host import Host, command
from voice_host._host.inbox import Action
from voice_host._zahour.files.changes import joining, leaving
from voice_host._zahour.play import questions
from voice_host._zahour.play.corrections import Corrections
from voice_host._zahour.play.game import Game
from voice_host._zahour.play.live_round import LiveRound
from voice_host._zahour.play.narration import Narrator, called
from voice_host._zahour.play.recording import Recorder
from voice_host._zahour.play.roster import Roster
from voice_host._zahour.rules.die import Face
from voice_host._zahour.rules.progress import Outcome, Progress, Reason
from voice_host._zahour.rules.scoring import End
from voice_host._zahour.rules.state import Change, GameStopped, RoundEnded, RoundUndone
from voice_host._zahour.ui.view import table_view


class Director:
    def __init__(
        self, host: Host, game: Game, roster: Roster, recorder: Recorder | None = None
    ) -> None:
        self.host = host
        self.game = game
        self.current: LiveRound | None = None
        self.previous: LiveRound | None = None
        self._roster = roster
        self._recorder = recorder
        self._narrator = Narrator(host)
        self._mishaps = host.mishaps
        corrections = Corrections(self)
        self._handlers: dict[str, Callable[[Action], object]] = {
            "pause": self._pause,
            "undo": self._undo,
            "pass": self._pass,
            "roll": self._roll_again,
            "repeat": self._repeat,
            "end": self._end,
            "join": self._join,
            "leave": self._leave,
            "enrol": self._enrol,
            "brief": self._set_brief,
            "score": lambda _: self._narrator.score(self.game.state),
            "free": lambda _: self._narrator.free_fields(self.game.state),
            "help": lambda _: host.say("help"),
            "objection": corrections.objection,
            "uphold": corrections.uphold,
            "speaker": corrections.speaker,
            "award": corrections.award,
        }

    def play(self, has_screen: bool) -> str:
        """Plays to the end, and returns what the table wants next: rematch, new or end."""
        self.show()
        while True:
            while not self.game.state.end:
                self.play_round()
            if wish := self._finale(has_screen):
                return wish

    def practise(self) -> None:
        self.show()
        self.host.say("practice_begins")
        while not self.game.changes:
            self.play_round()

    def show(self) -> None:
        state = self.game.state
        extras = {"brief": self.host.lines.brief, "practice": not self.game.session}
        table = table_view(state, self.game.referee.categories) | extras
        phase = "over" if state.end else "play"
        self.host.stage.renew(phase=phase, table=table, timer=None, prompt=None)

    def handle(self, action: Action) -> bool:
        """Returns whether the game is now in another state."""
        state = self.game.state
        if handler := self._handlers.get(action.name):
            handler(action)
        return self.game.state is not state

    def play_round(self) -> None:
        self.host.obey_clicks(self.handle)
        if self.game.state.end or not (live := self.current or self._open_round()):
            return
        if progress := live.run(self.handle, lambda: self._is_on(live)):
            self._finish(live, progress)

    def _is_on(self, live: LiveRound) -> bool:
        if self._mishaps != self.host.mishaps:  # what was said meanwhile is lost: start it anew
            self._mishaps, self.current = self.host.mishaps, None
        return self.current is live

    def _open_round(self) -> LiveRound | None:
        host, game = self.host, self.game
        if not (face := game.unplayed or self._next_face()):
            return None
        rolling = {"letter": None, "player": game.state.on_turn.name, "holder": None}
        host.stage.renew(round={**rolling, "heard": []}, timer=None)
        self.current = LiveRound(host, game.referee, face, keep_sound=bool(self._recorder))
        self._narrator.opening(game.state, face)
        host.open_ears()
        self._mishaps = host.mishaps
        game.round_started(face)
        return self.current

    def _next_face(self) -> Face | None:
        game = self.game
        if game.state.settings.die == "auto":
            return game.roll()
        options = [command("roll", "Hodit kostkou")]
        if own := game.state.settings.die == "own":
            options = questions.letter_options(game.faces, typed=not self.host.ears)
        if reply := questions.wait_for_die(self.host, game.state, options, self.handle):
            return Face.parse(reply.value) if own else game.roll()
        return None

    def _finish(self, live: LiveRound, progress: Progress) -> None:
        assert progress.outcome
        ended = RoundEnded(live.round.face, live.round.player, progress.outcome)
        self.change(ended, decided=True)
        self.previous = live
        self._announce(live, progress.outcome, progress)

    def _announce(self, live: LiveRound, outcome: Outcome, progress: Progress) -> None:
        state = live.referee.state
        # A stall that somebody completed explains itself, but a mistake does not.
        failures = [f for f in progress.failures if f.verdict or not outcome.awards]
        self._narrator.outcome(state, outcome, failures)
        nobody_knew = outcome.reason in (Reason.TIME, Reason.FAILED, Reason.PASSED)
        if not nobody_knew or self.game.state.end:
            return
        if hint := live.referee.hint(live.round.face, self.game.dice):
            category = state.settings.board.fields[hint[0]].category
            self.game.send({"type": "hint", "category": category, "words": hint[1]})
            self._narrator.hint(state, *hint)

    def change(self, *changes: Change, decided: bool = False, unplayed: Face | None = None) -> None:
        """Stores the changes, and drops the round in progress. `decided` means by its words."""
        live, self.current, self.previous = self.current, None, None
        self.game.apply(*changes, unplayed=unplayed)
        self.show()
        if self._recorder:
            self._recorder.add(changes, live, decided)

    def reopen(self) -> None:
        """Takes the last round's result back, and goes on with that round."""
        live = self.previous
        assert live
        self.change(RoundUndone(), unplayed=live.round.face)
        self.current = live

    def _pause(self, _: Action) -> None:
        def meanwhile(action: Action) -> bool:
            if action.name != "pause":
                self.handle(action)
            return bool(self.game.state.end)

        if not self.game.state.end:
            self.host.pause(questions.WHILE_WAITING, meanwhile)

    def _undo(self, _: Action) -> None:
        state = self.game.state
        if not state.rounds and state.end is not End.STOPPED:
            self.host.say("nothing_to_undo")
            return
        self.change(RoundUndone())
        self.host.stage.show(round=None)
        self.host.say("continuing" if state.end is End.STOPPED else "undone")

    def _pass(self, action: Action) -> None:
        if not (live := self.current):
            return
        progress = live.round.progress()
        if action.source != "voice" or not progress.floor_taken:
            outcome = Outcome(Reason.PASSED)
            self.change(RoundEnded(live.round.face, live.round.player, outcome))
            self._announce(live, outcome, progress)

    def _roll_again(self, action: Action) -> None:
        if self.game.state.settings.die == "own":  # the letter was misheard
            self.current = self.game.unplayed = None
        else:
            self._pass(action)

    def _repeat(self, _: Action) -> None:
        if self.current:
            self._narrator.repeat(self.current.round.face)

    def _end(self, _: Action) -> None:
        state = self.game.state
        text = self.host.lines("confirm_end")
        if not state.end and self.host.confirm(text, state.settings.timing.reply):
            self.change(GameStopped())

    def _join(self, action: Action) -> None:
        self._require_no_list()
        change = joining(action.data.required("player"), self.game.state)
        self._roster.welcome(change.player, self.game.state)
        self.change(change)
        self._roster.seat(self.game.state.players)
        self.host.say("joined", name=called(self.game.state, change.player.name))

    def _leave(self, action: Action) -> None:
        self._require_no_list()
        change = leaving(action.data.required("value"), self.game.state)
        self.change(change)
        self._roster.seat(self.game.state.players)
        self.host.say("left", name=called(self.game.state, change.name))

    def _enrol(self, action: Action) -> None:
        self._require_no_list()
        self._roster.enrol(action.value, self.game.state.players)
        self.current = None
        if self._recorder:
            self._recorder.add_voices()

    def _require_no_list(self) -> None:
        if not self.game.session:
            raise UserError("Ve zkušebním kole se hráči nemění. Změňte je po něm v nastavení.")
        if self.game.state.end:
            raise UserError("Hra už skončila. Hráče změníte v nastavení nové hry.")
        if self.current and self.current.round.progress().floor_taken:
            raise UserError("Někdo právě odpovídá. Hráče lze měnit mezi koly.")

    def _set_brief(self, action: Action) -> None:
        self.host.lines.brief = action.data.required("value").flag()
        self.show()

    def _finale(self, has_screen: bool) -> str | None:
        """None if the table took the end back."""
        host, state = self.host, self.game.state
        self._narrator.result(state)
        commands, seconds = ("undo", "objection", "score"), state.settings.timing.reply
        return next_wish(
            host, has_screen, commands, self.handle, lambda: self.game.state is state, seconds
        )

"""A game of Žahour from round to round."""

import math
from collections.abc import Callable, Sequence

from voice_host._host.actions import Action, Choice, Command, Source
from voice_host._host.effects import Emit
from voice_host._host.events import Event
from voice_host._host.hearing import shifted
from voice_host._host.host import Host
from voice_host._host.match import Match
from voice_host._host.question import Question, Reply, command
from voice_host._host.roster import Roster
from voice_host._host.view import View
from voice_host._words.heard import Utterance
from voice_host._zahour.company import children, feats
from voice_host._zahour.company.wording import called
from voice_host._zahour.files import events
from voice_host._zahour.play import questions
from voice_host._zahour.play.company import Company
from voice_host._zahour.play.corrections import Corrections
from voice_host._zahour.play.game import Game
from voice_host._zahour.play.narration import Narrator
from voice_host._zahour.play.promptings import Promptings
from voice_host._zahour.play.round_scene import RoundScene
from voice_host._zahour.play.seating import Seating
from voice_host._zahour.rules.board import Cell
from voice_host._zahour.rules.die import Face
from voice_host._zahour.rules.progress import Outcome, Reason
from voice_host._zahour.rules.scoring import End
from voice_host._zahour.rules.state import Change, GameStopped, RoundEnded, RoundUndone
from voice_host._zahour.ui.view import RoundView, TableView, table_view

# The changes, the round that they end or interrupt, and whether its words decided it.
Watcher = Callable[[Sequence[Change], RoundScene | None, bool], None]

_BRIEF_SECONDS = 1.2  # after an award, the letter comes by then even if a long name is being said
_LATE_SECONDS = 5.0  # of a timed round, in which the last player may still be finishing her list
_MOST_PREPARED = 3  # awards that one word may lead to
_HOPELESS_ROUNDS = 30  # in a row with no field, after which computers alone give up


class ZahourMatch(Match):
    while_paused = tuple(map(Command, ("undo", "objection", "score", "free", "help", "end")))
    when_over = (Command.UNDO, Command.OBJECTION, Command.SCORE)

    def __init__(self, host: Host, game: Game, roster: Roster) -> None:
        super().__init__(host)
        self.reply_seconds = game.state.settings.timing.reply
        self.game = game
        self.roster = roster
        self.narrator = Narrator(host)
        self.current: RoundScene | None = None
        self.previous: RoundScene | None = None  # while it can still be corrected
        self.watchers: list[Watcher] = []
        self.on_voices: Callable[[], None] = lambda: None
        self.keeps_sound = False
        self.company: Company | None = None  # a practice and a replay have none
        self._promptings: Promptings | None = None
        self._own_channel = self.channel
        self._helpers = (Corrections(self), Seating(self))
        self._table = self._table_view()
        self._next_face: Face | None = None  # rolled ahead, or left from a round that was put off
        self._letter_due = math.inf
        self._introduced = False

    @property
    def is_over(self) -> bool:
        return bool(self.game.state.end)

    @property
    def has_people(self) -> bool:
        return any(player.people for player in self.game.state.settings.players)

    def send(self, effect: Emit | Event) -> None:
        self.host.do(effect if isinstance(effect, Emit) else Emit([effect]))

    def play_on(self) -> None:
        game, host = self.game, self.host
        if not self.has_people and feats.fruitless_rounds(game.state) >= _HOPELESS_ROUNDS:
            self.stop()
            return
        if not (face := game.unplayed or self._face_ahead()):
            self._ask_for_die()
            return
        if not (host.quiet or self.channel.clock >= self._letter_due):
            return
        if not self._introduced:
            self._introduced = True
            self.narrator.introduce(game.state)
        if host.quiet or host.lines.brief:
            self._next_face = self._next_face if game.unplayed else None
            self.open_round(face)

    def _face_ahead(self) -> Face | None:
        """The host rolls while it still speaks, so that the letter's sound is ready."""
        if not self._next_face and self.game.state.settings.die == "auto":
            self._next_face = self.game.roll()
            self.narrator.prepare_letter(self.game.state, self._next_face)
        return self._next_face

    def _ask_for_die(self) -> None:
        host, game = self.host, self.game
        own = game.state.settings.die == "own"
        options = [command(Command.ROLL, "Hodit kostkou")]
        if own:
            options = questions.letter_options(game.faces, typed=not host.equipment.microphone)

        def rolled(reply: Reply) -> None:
            game.unplayed = Face.parse(reply.value) if isinstance(reply, Choice) else game.roll()

        name = called(game.state, game.state.on_turn.name)
        text = host.lines("ask_letter" if own else "ask_roll", name=name)
        host.open(Question(host, text, options, rolled, also=self.while_paused), self)

    def open_round(self, face: Face) -> RoundScene:
        game = self.game
        game.unplayed = face
        details = str(face), game.state.on_turn.name, game.rolls
        scene = self.current = RoundScene(self.host, self.roster, game.referee, face)
        scene.channel.sound = [] if self.keeps_sound else None
        scene.on_start = lambda: self.send(events.RoundStarted(*details))
        scene.on_outcome = self.conclude
        scene.on_likely_award = self._prepare_award
        scene.on_missed_sound = self.drop_round
        scene.is_late_word = self._is_late_word
        self.prompt_in(scene)
        self.send(events.LetterRolled(*details))
        self.narrator.letter(face)
        return self.host.open(scene, self)

    def prompt_in(self, scene: RoundScene) -> None:
        self._promptings = Promptings(self, scene)
        scene.on_free_floor = self._promptings.act

    def _prepare_award(self, scene: RoundScene, player: str, cells: list[Cell]) -> None:
        for cell in cells[:_MOST_PREPARED]:
            if self.company:
                self.company.prepare(scene, player, cell)
            self.narrator.prepare_award(scene.referee.state, player, cell)

    def drop_round(self) -> None:
        """It will be played anew, with the same letter."""
        self.host.close(self.current)
        self.current, self._introduced = None, False

    def conclude(self, scene: RoundScene, outcome: Outcome | None = None) -> None:
        """Ends the round as its words decide, or as given."""
        scene.set_clocks(running=True)
        progress, state = scene.progress, self.game.state
        decided, outcome = outcome is None, outcome or progress.outcome
        assert outcome
        efforts = feats.efforts_in(scene.round, progress)
        ended = RoundEnded(scene.round.face, scene.round.player, outcome, efforts)
        self.change(ended, decided=decided)
        self.previous = scene if decided else None
        if decided and not outcome.awards:
            self.channel = scene.channel  # a word that comes late still belongs to that round
        # A stall that somebody completed explains itself, but a mistake does not.
        failures = [f for f in progress.failures if f.verdict or not outcome.awards]
        remark = self.company.remark_on(scene, outcome) if self.company else None
        self.narrator.outcome(state, outcome, failures, remark)
        if outcome.reason in (Reason.TIME, Reason.FAILED, Reason.PASSED) and not self.is_over:
            self.give_hint(scene)

    def give_hint(self, scene: RoundScene) -> None:
        state = scene.referee.state
        for_child = bool(children.children_playing(state))
        if hint := scene.referee.hint(scene.round.face, self.game.dice, for_child):
            self.send(events.Hint(state.settings.board.fields[hint[0]].category, hint[1]))
            self.narrator.hint(state, *hint)

    def hear(self, utterance: Utterance) -> None:
        if self.previous and self.channel is self.previous.channel:
            self.previous.hear(utterance)

    def _is_late_word(self, utterance: Utterance) -> bool:
        """Hands the last round a word of its player, who has not noticed that her turn is over."""
        last, now = self.previous, self.current
        if not (last and now and last.round.terms.on_turn and last.progress.failures):
            return False
        hers = all(w.speaker == last.round.player and not w.speaker_unsure for w in utterance)
        soon = utterance[0].start < _LATE_SECONDS
        if not (hers and soon and last.round.player != now.round.player):
            return False
        late = shifted(utterance, max(last.channel.clock, last.round.horizon) - utterance[0].start)
        last.round.hear(late)
        last.round.advance(late[-1].end)
        last.replays_exactly = False
        return True

    def change(self, *changes: Change, decided: bool = False, keeps_round: bool = False) -> None:
        """Stores the changes. The round in progress is dropped, unless it can and should go on."""
        game, scene = self.game, self.current
        stored = game.apply(*changes, unplayed=game.unplayed if keeps_round else None)
        self.send(self.company.changed(stored) if self.company else stored)
        if scene and not (keeps_round and self._can_go_on(scene)):
            self.current = None
        self.previous, self.channel = None, self._own_channel
        self._table, self._letter_due = self._table_view(), math.inf
        awarded = isinstance(last := changes[-1], RoundEnded) and last.outcome.awards
        if self.host.lines.brief and awarded:
            self._letter_due = self.channel.clock + _BRIEF_SECONDS
        self._introduced = self.current is not None
        self.changed(keep=self.current)
        if self.current:
            self.current.renew(game.referee)
        if self.company and awarded and not (decided or self.is_over):
            self.company.show_remark()
        for watcher in self.watchers:
            watcher(changes, None if self.current else scene, decided)

    def _can_go_on(self, scene: RoundScene) -> bool:
        state = self.game.state
        speakers = {word.speaker for utterance in scene.speech for word in utterance}
        same_turn = scene.round.terms.on_turn in (None, state.on_turn.name)
        return same_turn and not state.end and not speakers & state.away

    def reopen(self) -> None:
        """Takes the last round's result back, and goes on with that round."""
        scene, game = self.previous, self.game
        assert scene
        self._next_face = game.unplayed or self._next_face
        game.unplayed = scene.round.face
        self.drop_round()
        self.change(RoundUndone(), keeps_round=True)
        self.current = self.host.open(scene, self, on_top=False)

    def stop(self) -> None:
        self.change(GameStopped())

    def announce_result(self) -> None:
        self.narrator.result(self.game.state)
        if self.company:
            self.company.sum_up()

    def act(self, action: Action, source: Source) -> bool:
        state, scene = self.game.state, self.current
        match action:
            case Command.UNDO:
                self._undo()
            case Command.ROLL if state.settings.die == "own":  # the letter was misheard
                self.drop_round()
                self.game.unplayed = None
            case Command.PASS | Command.ROLL:
                if scene and not (source is Source.VOICE and scene.progress.floor_taken):
                    self.conclude(scene, Outcome(Reason.PASSED))
            case Command.REPEAT if scene:
                self.narrator.repeat(scene.round.face)
            case Command.SCORE:
                self.narrator.score(state)
            case Command.FREE:
                self.narrator.free_fields(state)
            case _:
                helped = any(helper.act(action) for helper in self._helpers)
                return helped or super().act(action, source)
        return True

    def _undo(self) -> None:
        state = self.game.state
        if state.rounds or state.end is End.STOPPED:
            self.change(RoundUndone())
            self.host.say("continuing" if state.end is End.STOPPED else "undone")
        else:
            self.host.say("nothing_to_undo")

    def _table_view(self) -> TableView:
        return table_view(self.game.state, self.game.referee.categories)

    def draw(self, view: View) -> View:
        last, table = self.previous, self._table
        was_won = bool(last and last.progress.outcome and last.progress.outcome.awards)
        heard = last.heard_view() if last and not (was_won and self.current) else None
        round_ = RoundView(None, table.on_turn, None, heard)
        table = table.but(
            brief=self.host.lines.brief,
            company=self.company.view if self.company else None,
            clue=self._promptings.clue if self._promptings and self.current else None,
        )
        return super().draw(view).but(table=table, round=round_)

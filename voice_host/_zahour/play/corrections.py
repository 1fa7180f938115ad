"""The table overrules the host: objections, other speakers and awards by hand."""

from dataclasses import replace
from typing import Protocol

from voice_host._base.errors import UserError
from voice_host._host.host import Host
from voice_host._host.inbox import Action
from voice_host._words.czech import joined, split_words
from voice_host._words.entry import plain_entry
from voice_host._words.resolve import resolve
from voice_host._zahour.files.gamefile import player_named
from voice_host._zahour.play.game import Game
from voice_host._zahour.play.live_round import LiveRound
from voice_host._zahour.play.narration import Narrator, called, field_name
from voice_host._zahour.rules import disputes
from voice_host._zahour.rules.board import Cell
from voice_host._zahour.rules.die import Face
from voice_host._zahour.rules.progress import Award, Outcome, Reason
from voice_host._zahour.rules.scoring import End
from voice_host._zahour.rules.settings import Variant
from voice_host._zahour.rules.state import Change, GameStopped, RoundUndone
from voice_host._zahour.rules.validator import Token


class Rounds(Protocol):
    host: Host
    game: Game
    current: LiveRound | None
    previous: LiveRound | None  # the last round, while it can still be reopened

    def change(self, *changes: Change, unplayed: Face | None = None) -> None: ...

    def reopen(self) -> None: ...


class Corrections:
    def __init__(self, rounds: Rounds) -> None:
        self._rounds = rounds
        self._host = rounds.host
        self._game = rounds.game

    def objection(self, _: Action) -> None:
        """Puts the latest award, mistake or ignored word to a vote."""
        state, host = self._game.state, self._host
        won = disputes.latest_awarded(state)
        last_was_lost = won != len(state.rounds) - 1
        for live in (self._rounds.current, self._rounds.previous if last_was_lost else None):
            if live and (dispute := live.round.disputable()):
                if self._vote("ask_objection", word=joined([w.text for w in dispute.words])):
                    self._uphold(live, dispute.words)
                else:
                    host.say("ruling_stands")
                return
        if won is None:
            host.say("nothing_to_dispute")
            return
        awards = state.rounds[won].outcome.awards
        kept = [award for award in awards if self._stands(award)]
        if len(kept) == len(awards):
            host.say("ruling_stands")
        else:
            self._amend(won, kept)
            host.say("round_overruled")

    def _vote(self, line: str, **values: object) -> bool | None:
        text = self._host.lines(line, **values)
        return self._host.confirm(text, self._game.state.settings.timing.reply)

    def _stands(self, award: Award) -> bool:
        """An objection that nobody answers is rejected, so only a no takes the field away."""
        state = self._game.state
        name, field = called(state, award.player), field_name(state, award.cell)
        line = "ask_award" if award.said else "ask_award_by_hand"
        return self._vote(line, name=name, field=field, words=joined(list(award.said))) is not False

    def _amend(self, index: int, awards: list[Award]) -> None:
        state = self._game.state
        changes = disputes.amended(state, index, awards)
        if state.end is End.STOPPED:  # the first undo takes back the stop, and no round
            changes = [RoundUndone(), *changes, GameStopped()]
        self._rounds.change(*changes, unplayed=self._game.unplayed)

    def uphold(self, action: Action) -> None:
        live, token = self._clicked(action)
        self._uphold(live, live.round.answer_of(token))

    def _uphold(self, live: LiveRound, words: tuple[Token, ...]) -> None:
        live.round.uphold(words, live.listening.clock)
        if live is not self._rounds.current:
            self._rounds.reopen()
        progress = live.round.progress()
        unplaced = not (any(w.entries for w in words) or progress.floor_taken or progress.outcome)
        self._host.say("upheld_choose" if unplaced else "upheld")

    def speaker(self, action: Action) -> None:
        live, token = self._clicked(action)
        state = self._game.state
        name = player_named(action.data.required("player"), state.players)
        if live is not self._rounds.current:
            for award in state.rounds[-1].outcome.awards:
                if token.number in award.tokens:
                    self._give(award.cell, name)
                    return
            self._rounds.reopen()
        unnamed = [other for other in live.round.tokens() if not (token.speaker or other.speaker)]
        live.round.rulings.speakers |= {word.number: name for word in (token, *unnamed)}
        live.show(live.round.progress())

    def _clicked(self, action: Action) -> tuple[LiveRound, Token]:
        if live := self._rounds.current or self._rounds.previous:
            for token in live.round.tokens():
                if str(token.number) == action.value:
                    return live, token
        raise UserError("Tohle slovo už opravit nejde. Pole můžete přidělit ručně.")

    def award(self, action: Action) -> None:
        state = self._game.state
        cell = action.data.required("value").integer(0, len(state.settings.board.fields) - 1)
        name = player_named(action.data.required("player"), state.players)
        if cell in state.owners:
            self._give(cell, name)
            return
        if state.end:
            raise UserError("Hra už skončila. Poslední kolo vrátí „zpět“.")
        typed = action.data.mapping().get("words")
        said = [" ".join(split_words(text)) for text in typed.texts()] if typed else []
        award = self._award_for(name, cell, list(filter(None, said)))
        interrupted = self._game.unplayed
        timed = state.settings.variant is Variant.TIMED
        takes_turn = bool(self._rounds.current) and (not timed or name == state.on_turn.name)
        change = disputes.by_hand(state, interrupted or Face(()), award, takes_turn)
        self._rounds.change(change, unplayed=None if takes_turn else interrupted)
        Narrator(self._host).outcome(state, Outcome(Reason.AWARDED, (award,)))

    def _award_for(self, name: str, cell: Cell, said: list[str]) -> Award:
        """With no words given, the round's words that fit the field are the ones used up."""
        live, category = self._rounds.current, self._game.referee.categories[cell]
        if not said and live:
            fitting = (t for t in live.round.tokens() if cell in t.entries and not t.used)
            said = list(dict.fromkeys(t.text for t in fitting if t.speaker in (name, None)))
        found = {text: resolve(text, {cell: category}).get(cell) for text in said}
        entries = tuple(entry or plain_entry(text) for text, entry in found.items())
        learned = tuple(text for text, entry in found.items() if category.entries and not entry)
        return Award(name, cell, entries, tuple(found), learned)

    def _give(self, cell: Cell, name: str) -> None:
        """Hands the latest award to another player."""
        state = self._game.state
        won = disputes.latest_awarded(state)
        awards = state.rounds[won].outcome.awards if won is not None else ()
        if won is None or all(award.cell != cell for award in awards):
            raise UserError("Změnit jde jen naposledy získané pole. Starší kola vrací „zpět“.")
        self._amend(won, [replace(a, player=name) if a.cell == cell else a for a in awards])
        self._host.say("award", name=called(state, name), field=field_name(state, cell))

"""The table overrules the host: objections, accepted words and other speakers."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from voice_host._base.document import from_data
from voice_host._base.errors import UserError
from voice_host._host.actions import Action, Command
from voice_host._words.czech import joined
from voice_host._zahour.company.wording import called
from voice_host._zahour.files.gamefile import player_named
from voice_host._zahour.play.by_hand import award_by_hand
from voice_host._zahour.play.narration import field_name
from voice_host._zahour.play.round_scene import RoundScene
from voice_host._zahour.rules import disputes
from voice_host._zahour.rules.board import Cell
from voice_host._zahour.rules.progress import Award, Progress
from voice_host._zahour.rules.scoring import End
from voice_host._zahour.rules.state import GameStopped, RoundUndone
from voice_host._zahour.rules.token import Token
from voice_host._zahour.ui import forms

if TYPE_CHECKING:
    from voice_host._zahour.play.match import ZahourMatch


class Corrections:
    def __init__(self, match: "ZahourMatch") -> None:
        self._match = match
        self._host = match.host
        self._game = match.game

    def act(self, action: Action) -> bool:
        match action:
            case Command.OBJECTION:
                self._object()
            case forms.Uphold():
                scene, word = self._clicked(action)
                if not word.upheld:  # the second half of a double click
                    self._uphold(scene, scene.round.answer_of(word))
            case forms.Speaker():
                self._name_speaker(*self._clicked(action), self._player(action.player))
            case forms.Award(cell, player) if cell in self._game.state.owners:
                self._give(cell, self._player(player))
            case forms.Award(cell, player, words):
                award_by_hand(self._match, cell, self._player(player), words)
            case _:
                return False
        return True

    def _player(self, name: str) -> str:
        return player_named(from_data(name), self._game.state.players)

    def _object(self) -> None:
        """Puts the latest award, mistake or ignored answer to a vote."""
        match, state = self._match, self._game.state
        won = disputes.latest_awarded(state)
        last_was_lost = won != len(state.rounds) - 1
        for scene in (match.current, match.previous if last_was_lost else None):
            if scene and (dispute := scene.round.disputable()):
                self._vote_on_words(scene, dispute.words)
                return
        if won is None:
            self._host.say("nothing_to_dispute")
        else:
            self._vote_on_awards(won, state.rounds[won].outcome.awards, ())

    def _vote_on_words(self, scene: RoundScene, words: Sequence[Token]) -> None:
        def voted(upheld: bool | None) -> None:
            if upheld:
                self._uphold(scene, words)
            else:
                self._host.say("ruling_stands")

        line = "ask_objection" if len(words) == 1 else "ask_objection_words"
        self._match.confirm(self._host.lines(line, words=joined([w.text for w in words])), voted)

    def _vote_on_awards(self, index: int, left: Sequence[Award], kept: Sequence[Award]) -> None:
        """An objection that nobody answers is rejected, so only a no takes a field away."""
        state = self._game.state
        if left:
            award = left[0]
            text = self._host.lines(
                "ask_award" if award.said else "ask_award_by_hand",
                name=called(state, award.player),
                field=field_name(state, award.cell),
                words=joined(list(award.said)),
            )

            def voted(stands: bool | None) -> None:
                self._vote_on_awards(index, left[1:], kept if stands is False else (*kept, award))

            self._match.confirm(text, voted)
        elif len(kept) == len(state.rounds[index].outcome.awards):
            self._host.say("ruling_stands")
        else:
            self._amend(index, kept)
            self._host.say("round_overruled")

    def _amend(self, index: int, awards: Sequence[Award]) -> None:
        state = self._game.state
        changes = disputes.amended(state, index, awards)
        if state.end is End.STOPPED:  # the first undo takes back the stop, and no round
            changes = [RoundUndone(), *changes, GameStopped()]
        self._match.change(*changes, keeps_round=True)

    def _uphold(self, scene: RoundScene, words: Sequence[Token]) -> None:
        scene.round.uphold(words, scene.channel.settled)
        progress = self._reconsider(scene)
        if progress.outcome or progress.question or progress.choosing:
            self._host.say("upheld")
        else:
            self._host.say("upheld_go_on" if progress.floor_taken else "upheld_choose")
        if progress.outcome:
            self._match.conclude(scene)

    def _reconsider(self, scene: RoundScene) -> Progress:
        if scene is not self._match.current:
            self._match.reopen()
        self._match.changed(keep=scene)
        for question in [each for each in self._host.scenes if each.owner is scene]:
            self._host.close(question)
        return scene.decide()

    def _name_speaker(self, scene: RoundScene, word: Token, name: str) -> None:
        if scene is not self._match.current:
            for award in self._game.state.rounds[-1].outcome.awards:
                if word.number in award.tokens:
                    self._give(award.cell, name)
                    return
        unnamed = [other for other in scene.round.tokens() if not (word.speaker or other.speaker)]
        scene.round.rulings.speakers |= {each.number: name for each in (word, *unnamed)}
        if self._reconsider(scene).outcome:
            self._match.conclude(scene)

    def _clicked(self, click: forms.Uphold | forms.Speaker) -> tuple[RoundScene, Token]:
        for scene in (self._match.current, self._match.previous):
            for word in scene.round.tokens() if scene and scene.number == click.round else ():
                if scene and word.number == click.value:
                    return scene, word
        raise UserError("Tohle slovo už opravit nejde. Pole můžete přidělit ručně.")

    def _give(self, cell: Cell, name: str) -> None:
        """Hands the latest award to another player."""
        state = self._game.state
        won = disputes.latest_awarded(state)
        awards = state.rounds[won].outcome.awards if won is not None else ()
        if state.owners[cell] == name:
            return
        if won is None or all(award.cell != cell for award in awards):
            raise UserError("Změnit jde jen naposledy získané pole. Starší kola vrací „zpět“.")
        self._amend(won, [replace(a, player=name) if a.cell == cell else a for a in awards])
        self._host.say("award", name=called(state, name), field=field_name(state, cell))

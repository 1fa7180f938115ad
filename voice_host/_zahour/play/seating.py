"""Players come, go and are enrolled in the middle of a game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from voice_host._base.document import from_data
from voice_host._base.errors import UserError
from voice_host._host.actions import Action, Enrol
from voice_host._host.roster import Teams
from voice_host._zahour.company.wording import called
from voice_host._zahour.files.changes import joining, leaving
from voice_host._zahour.rules.settings import Player
from voice_host._zahour.ui.forms import Join, Leave

if TYPE_CHECKING:
    from voice_host._zahour.play.match import ZahourMatch


def teams(players: Sequence[Player]) -> Teams:
    return {player.name: player.people for player in players if player.people}


class Seating:
    def __init__(self, match: "ZahourMatch") -> None:
        self._match = match

    def act(self, action: Action) -> bool:
        if not isinstance(action, Join | Leave | Enrol):
            return False
        match, roster = self._match, self._match.roster
        if match.is_over:
            raise UserError("Hra už skončila. Hráče změníte v nastavení nové hry.")
        if match.current and match.current.progress.floor_taken:
            raise UserError("Někdo právě odpovídá. Hráče lze měnit mezi koly.")
        if isinstance(action, Join):
            self._join(action)
        elif isinstance(action, Leave):
            change = leaving(from_data(action.value), match.game.state)
            match.change(change, keeps_round=True)
            roster.seat(teams(match.game.state.players))
            match.host.say("left", name=called(match.game.state, change.name))
        else:
            roster.enrol(action.value, self._voices_changed)
        return True

    def _join(self, form: Join) -> None:
        """She is enrolled if the others are."""
        match, roster = self._match, self._match.roster
        change, knew_all = joining(from_data(form.player), match.game.state), roster.knows_all
        match.change(change, keeps_round=True)
        roster.seat(teams(match.game.state.players))
        match.host.say("joined", name=called(match.game.state, change.player.name))
        if knew_all:
            roster.enrol_newcomers(self._voices_changed)

    def _voices_changed(self) -> None:
        match = self._match
        match.on_voices()
        if match.current:
            match.current.renew(match.game.referee)  # its ear knows only the earlier voices

"""Who sits at the table, as the host knows them: by name and by voice."""

from collections.abc import Sequence

from voice_host._audio.sound import Voiceprint
from voice_host._base.errors import UserError
from voice_host._host.enrolment import Enrolment
from voice_host._host.host import Host
from voice_host._zahour.files.gamefile import GameFile
from voice_host._zahour.files.voices import read_prints, tell_apart
from voice_host._zahour.rules.settings import Player, Variant
from voice_host._zahour.rules.state import State


def _people(players: Sequence[Player]) -> list[str]:
    return [person for player in players for person in player.people]


class Roster:
    def __init__(self, host: Host, enrolment: Enrolment) -> None:
        self._host = host
        self._enrolment = enrolment
        self._from_files: dict[str, Sequence[Voiceprint]] = {}
        self._warned: set[tuple[str, str]] = set()

    def take_recordings(self, game: GameFile) -> None:
        if self._enrolment.recogniser:
            self._from_files = dict(read_prints(self._enrolment.recogniser, game.voices))

    def prints(self, players: Sequence[Player]) -> dict[str, Sequence[Voiceprint]]:
        return self._enrolment.prints({p.name: p.people for p in players}) | self._from_files

    def seat(self, players: Sequence[Player]) -> None:
        self._host.speakers = {n: p.name for p in players for n in (p.name, *p.members)}
        self._enrolment.show(_people(players))
        if recogniser := self._enrolment.recogniser:
            alike = tell_apart(recogniser, players, self.prints(players))
            self._enrolment.warn([pair for pair in alike if pair not in self._warned])
            self._warned.update(alike)

    def enrol(self, person: str, players: Sequence[Player]) -> None:
        if not self._enrolment.recogniser or person not in _people(players):
            raise UserError("Tenhle hlas si teď zapamatovat nemohu.")
        self._enrolment.enrol(person, _people(players))
        self._warned.clear()
        self.seat(players)

    def enrol_newcomers(self, players: Sequence[Player], anew: bool = False) -> None:
        """Stops at the first who fails or cancels, as voices are of use only if all are known."""
        enrolment = self._enrolment
        unknown = [player for player in players if player.name not in self._from_files]
        for person in _people(unknown) if enrolment.recogniser else ():
            wanted = anew or enrolment.remembered(person) is None
            if wanted and not enrolment.enrol(person, _people(players)):
                break
        self.seat(players)

    def welcome(self, player: Player, state: State) -> None:
        """A player who joins is enrolled if the others are."""
        if self._knows_all(state.players):
            self.enrol_newcomers([*state.players, player])

    def warn_of_limits(self, state: State) -> None:
        if not self._host.ears or state.settings.variant is not Variant.SPEED:
            return
        if not self._enrolment.recogniser:
            self._host.notify("Hlasy rozezná Whisper. Stáhne ho „voice-host models get whisper“.")
            self._host.say("voices_need_whisper")
        elif not self._knows_all(state.players):
            self._host.notify(
                "Neznám všechny hlasy, budu se ptát, kdo mluvil. Naučí mě je --enrol."
            )

    def _knows_all(self, players: Sequence[Player]) -> bool:
        return self.prints(players).keys() >= {player.name for player in players}

"""Phones that are players' own seats: each has one vote, and objects in its player's name."""

from voice_host._base.errors import UserError
from voice_host._host.actions import Action, Command, Pages, Protest, Source, Vote
from voice_host._host.host import Host
from voice_host._host.question import Question
from voice_host._host.roster import Roster
from voice_host._host.view import SeatsView


class Seats:
    def __init__(self, host: Host, roster: Roster) -> None:
        self._host = host
        self._roster = roster
        self.pages: list[str] = []  # whose each open page is; "" for the whole table's
        self._counted: Question | None = None
        self._votes: dict[str, bool] = {}

    @property
    def _taken(self) -> list[str]:
        return [person for person in self._roster.people if person in self.pages]

    @property
    def _poll(self) -> Question | None:
        """The yes-or-no question on the table."""
        for question in self._host.opened(Question)[-1:]:
            if any(option.action is Command.YES and option.label for option in question.options):
                return question
        return None

    def act(self, action: Action) -> bool:
        match action:
            case Pages(seats):
                self.pages = seats
            case Vote():
                self._count(action)
            case Protest(name):
                self._object(name)
            case _:
                return False
        return True

    def _count(self, vote: Vote) -> None:
        """A majority of the seats decides at once, and else the votes cast in time."""
        poll, taken = self._poll, self._taken
        if not poll or vote.version < poll.version or vote.person not in taken:
            return  # the others have decided, and she need not be told off for it
        votes = self._votes if poll is self._counted else {}
        self._counted, self._votes = poll, votes | {vote.person: vote.value}
        yes = sum(self._votes.values())
        no = len(self._votes) - yes
        poll.by_default = Command.YES if yes > no else Command.NO if no > yes else None
        if 2 * max(yes, no) > len(taken) or self._votes.keys() >= set(taken):
            self._host.hush()
            poll.reply(poll.by_default)
        elif vote.person not in votes:
            poll.start_again()

    def _object(self, name: str) -> None:
        if name not in self._taken:
            raise UserError("Tohle místo už u stolu není. Vyberte si jiné.")
        before = self._poll
        self._host.act(Command.OBJECTION, Source.CLICK)
        if self._poll is not before:
            self._host.say("objection_by", name=name)

    def view(self) -> SeatsView:
        poll = self._poll
        votes = self._votes if poll is self._counted else {}
        return SeatsView(self._taken, votes if poll else None)

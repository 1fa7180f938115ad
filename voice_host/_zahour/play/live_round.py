"""One round at the table: listens, shows, ticks and asks until it is decided."""

import math
from collections.abc import Callable

from voice_host._host.host import Host, InputEnded
from voice_host._host.inbox import END_OF_INPUT, Action
from voice_host._words.heard import Utterance, heard_until
from voice_host._zahour.play import questions
from voice_host._zahour.play.narration import called
from voice_host._zahour.play.vocabulary import round_commands, round_phrases
from voice_host._zahour.rules.die import Face
from voice_host._zahour.rules.progress import Progress, Question
from voice_host._zahour.rules.referee import Referee
from voice_host._zahour.ui.view import heard_view

_TICKED_SECONDS = 3
_SPEAKING_LAG = 0.7  # when the recogniser is further behind than this, somebody is speaking
_WORDS_SHOWN = 24


class LiveRound:
    def __init__(self, host: Host, referee: Referee, face: Face, keep_sound: bool) -> None:
        self._host = host
        self.referee = referee
        self.round = referee.new_round(face)
        self.listening = host.listen(round_phrases(referee, face))
        self.listening.sound = [] if keep_sound else None
        self.speech: list[Utterance] = []
        self._failures = 0
        self._called: set[str] = set()
        self._second = math.inf

    def run(self, handle: Callable[[Action], bool], is_on: Callable[[], bool]) -> Progress | None:
        """The decided round, or None once it is no longer on. `handle` gets the table's actions."""
        while is_on():
            progress = self.round.progress()
            self.show(progress)
            if progress.outcome:
                return progress
            if question := progress.question or progress.choosing:
                self._ask(question, handle)
                continue
            self._signal(progress)
            self._listen(progress, handle)
        return None

    def show(self, progress: Progress) -> None:
        heard = [heard_view(*pair) for pair in self.round.verdicts(progress)[-_WORDS_SHOWN:]]
        view = {"letter": str(self.round.face), "player": self.round.player, "heard": heard}
        self._host.stage.show(round=view | {"holder": progress.holder})

    def _ask(self, question: Question, handle: Callable[[Action], bool]) -> None:
        overtaken = False

        def other(action: Action) -> bool:
            nonlocal overtaken
            overtaken = True
            handle(action)
            return True

        reply = questions.ask(self._host, self.referee, question, other)
        if not overtaken:
            self.round.rulings.replies[question.key] = reply

    def _signal(self, progress: Progress) -> None:
        host, clock = self._host, self.listening.clock
        kind = "gap" if progress.floor_taken else "opening" if progress.failures else "limit"
        left, total = progress.deadline - clock, progress.deadline - progress.since
        host.show_timer(kind, left, total)
        if kind == "opening" and len(progress.failures) > self._failures:
            host.announcer.cue()
        self._failures = len(progress.failures)
        second, before = math.ceil(left), self._second
        self._second = second
        if clock - self.listening.settled > _SPEAKING_LAG:
            return
        if kind == "limit" and 0 < second <= _TICKED_SECONDS and second < before < math.inf:
            host.announcer.tick()
        if progress.holder in progress.called and progress.holder not in self._called:
            self._called.add(str(progress.holder))
            host.say("call_tied", name=called(self.referee.state, str(progress.holder)))

    def _listen(self, progress: Progress, handle: Callable[[Action], bool]) -> None:
        items = self._host.hear(self.listening, round_commands())
        utterances = [item for item in items if not isinstance(item, Action)]
        for utterance in utterances:
            self.round.hear(utterance)
            self.speech.append(utterance)
        self.round.advance(heard_until(utterances, self.listening.settled))
        for action in (item for item in items if isinstance(item, Action)):
            if action.name == END_OF_INPUT:
                if not progress.floor_taken and not progress.failures:
                    raise InputEnded
                self.round.close()
            elif action.name in ("yes", "no") and action.source == "typed":
                self._hurry(progress, action)
            else:
                self._host.attempt(handle, action)

    def _hurry(self, progress: Progress, reply: Action) -> None:
        """A typed reply that comes before its question need not wait for the stall."""
        if progress.floor_taken and not self._host.ears:
            self.listening.clock = max(self.listening.clock, progress.deadline + 0.001)
            self.round.advance(self.listening.clock)
            self._host.inbox.put_back(reply)

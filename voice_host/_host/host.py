"""The host as a game sees it: it speaks, listens, asks and pauses."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from voice_host._audio.microphone import Microphone, MicrophoneError, SleptError
from voice_host._base.errors import UserError
from voice_host._host.announcer import Announcer
from voice_host._host.inbox import END_OF_INPUT, LINE, SKIP, Action, Inbox
from voice_host._host.lines import Lines
from voice_host._host.listening import Listening, MicrophoneListening
from voice_host._host.stage import Stage
from voice_host._host.typed import split_speaker, typed_action, worded_action
from voice_host._recognition.phrases import command_phrases, spoken_meaning
from voice_host._recognition.protocol import Phrase, Recogniser, Vocabulary
from voice_host._store.database import StoreError
from voice_host._words import language
from voice_host._words.czech import joined
from voice_host._words.heard import Utterance
from voice_host._words.language import Wordings

REPLY_SECONDS = 5.0
_RETRY_SECONDS = 1.0
_MOST_SUGGESTED = 6
_FORM_KEY = re.compile(r"^[a-z_]+: (.)")


class InputEnded(Exception):
    """Nobody will play on: the typed input is over, or the table left before a game."""


@dataclass(frozen=True)
class Option:
    """Something that can be said or clicked. Its action has this name and value."""

    name: str
    label: str = ""  # of its button; it has none without it
    value: str = ""
    wordings: tuple[str, ...] = ()


def command(name: str, label: str = "") -> Option:
    """An option with the wordings of configs/commands.yaml."""
    return Option(name, label, wordings=tuple(language.commands([name])))


def _suggested(options: Sequence[Option]) -> list[str]:
    return [f"„{option.wordings[0]}“" for option in options if option.wordings][:_MOST_SUGGESTED]


def refusal(error: UserError) -> str:
    """The error without the English key of the form that caused it, which nobody has seen."""
    return _FORM_KEY.sub(lambda match: match[1].upper(), str(error))


@dataclass(frozen=True)
class Ears:
    microphone: Microphone
    recogniser: Recogniser


class Host:
    def __init__(
        self, stage: Stage, inbox: Inbox, lines: Lines, announcer: Announcer, ears: Ears | None
    ) -> None:
        self.stage = stage
        self.inbox = inbox
        self.lines = lines
        self.announcer = announcer
        self.ears = ears
        self.speakers: Mapping[str, str] = {}  # a name that a typed line may start with -> player
        self.report: Callable[[dict[str, object]], None] = lambda event: None
        self.mishaps = 0  # how often the microphone has failed

    def say(self, line: str, /, **values: object) -> None:
        self.announcer.say(self.lines(line, **values))

    def notify(self, text: str) -> None:
        """Shows why an action was refused."""
        self.stage.show(notice=None)
        self.stage.show(notice=text)

    def listen(self, phrases: Iterable[Phrase]) -> Listening:
        if not self.ears:
            return Listening(self.inbox)
        ear = self.ears.recogniser.listen(Vocabulary(tuple(phrases)))
        return MicrophoneListening(self.inbox, self.ears.microphone, ear)

    def open_ears(self) -> None:
        """Drops all that the microphone heard while the host spoke. `hear` does it unasked."""
        if not self.stage.view["listening"]:
            if self.ears:
                self.announcer.wait_for_quiet()
                self.ears.microphone.discard()
            self.stage.show(listening=True)

    def hear(self, listening: Listening, wordings: Wordings) -> list[Utterance | Action]:
        """What happens in the next moment. An utterance that is a wording comes as an action."""
        if action := self.take_action():
            if action.name == LINE:
                return self._read_line(action.value, listening, wordings)
            return [action]
        return [
            worded_action(meant, "voice") if (meant := spoken_meaning(words, wordings)) else words
            for words in self.hear_room(listening)
        ]

    def hear_room(self, listening: Listening) -> list[Utterance]:
        """What is said in the next moment. Clicks and typed lines stay in the inbox."""
        self.open_ears()
        try:
            utterances = listening.step()
        except MicrophoneError as error:
            self._recover(error)
            return []
        if self.ears:
            self.stage.show(level=round(self.ears.microphone.level, 1))
        return utterances

    def take_action(self) -> Action | None:
        """The next click or typed line that waits."""
        while action := self.inbox.take():
            if action.name == END_OF_INPUT:
                self.inbox.put_back(action)  # it holds for every later question too
            if action.name != SKIP and self.stage.holds(action):
                return action
        return None

    def obey_clicks(self, handle: Callable[[Action], bool]) -> None:
        """Handles the clicks that cut an announcement short, before a new view makes them stale."""
        while (action := self.inbox.peek()) and action.source == "click":
            self.inbox.take()
            if action.name != SKIP and self.stage.holds(action):
                self.attempt(handle, action)

    def _read_line(
        self, line: str, listening: Listening, wordings: Wordings
    ) -> list[Utterance | Action]:
        self.stage.show(notice=None)
        prompt = self.stage.view["prompt"]
        if action := typed_action(line, wordings, prompt):
            return [action]
        if self.ears:
            self.notify("Z klávesnice teď beru jen povely. Hru bez mikrofonu spustí volba --typed.")
            return []
        speaker, text = split_speaker(line, self.speakers)
        if ":" in line and not speaker and not prompt:
            name, known = line.partition(":")[0].strip(), joined(list(self.speakers), "nebo")
            self.notify(f"Hráče „{name}“ neznám. Před dvojtečku patří {known}.")
            return []
        words = listening.type(text, self.speakers[speaker] if speaker else None)
        return [words] if words else []

    def ask(
        self,
        text: str,
        options: Sequence[Option],
        seconds: float = REPLY_SECONDS,
        handle: Callable[[Action], bool] | None = None,
        spoken: str | None = None,
        handles_pause: bool = False,
    ) -> Action | None:
        """Asks, and returns the option that was chosen, or None when the time has run out.

        `handle` gets the other actions, "pause" too with `handles_pause`, and ends the wait by
        returning True. `spoken` is said in place of the text. With no time limit, the end of
        typed input raises InputEnded.
        """
        buttons = [{"label": o.label, "action": o.name, "value": o.value} for o in options]
        prompt = {"text": text, "options": [button for button in buttons if button["label"]]}
        self.stage.renew(prompt=prompt, timer=None)
        try:
            self.announcer.say(text if spoken is None else spoken)
            while True:
                action = self._reply(options, seconds)
                chosen = action and any(
                    (option.name, option.value) == (action.name, action.value) for option in options
                )
                if chosen:
                    self.stage.show(notice=None)
                if not action or chosen:
                    return action
                if action.name == "pause" and not (handles_pause or self.stage.view["paused"]):
                    self.pause()
                    self.stage.renew(prompt=prompt)
                    self.announcer.say(text)
                elif action.name == "repeat" and action.source != "click":
                    self.announcer.say(text)
                elif handle and self.attempt(handle, action):
                    return None
                elif self.stage.view["prompt"] != prompt:
                    self.stage.renew(prompt=prompt)
        finally:
            self.stage.renew(prompt=None, timer=None)

    def _reply(self, options: Sequence[Option], seconds: float) -> Action | None:
        """The first action within the time."""
        heard = (command("pause"), command("repeat"), *options)
        meanings = {w: f"{o.name} {o.value}" for o in heard for w in o.wordings}
        listening = self.listen(command_phrases(meanings))
        self.stage.show(listening=False)
        mishaps = self.mishaps
        while listening.settled < seconds:
            waiting = self.inbox.peek()
            if waiting and seconds < math.inf and self._is_for_later(waiting, meanings):
                return None
            for item in self.hear(listening, meanings):
                if isinstance(item, Action):
                    if item.name == END_OF_INPUT:
                        raise InputEnded
                    return item
                if not self.ears:
                    self.notify(f"Nerozumím. Napište {joined(_suggested(options), 'nebo')}.")
            if self.mishaps > mishaps:
                return self._reply(options, seconds)
            if seconds < math.inf:
                self.show_timer("reply", seconds - listening.clock, seconds)
        return None

    def _is_for_later(self, action: Action, meanings: Wordings) -> bool:
        """Typed play has moved on: the question gets no reply, and the line is not lost."""
        if action.name == LINE and not self.ears:
            line, prompt = action.value, self.stage.view["prompt"]
            moved_on = ":" in line or language.meaning(line, language.commands())
            return bool(moved_on) and not typed_action(line, meanings, prompt)
        return action.name == END_OF_INPUT

    def confirm(self, text: str, seconds: float = REPLY_SECONDS) -> bool | None:
        """Yes, no, or None with no reply."""
        reply = self.ask(text, [command("yes", "Ano"), command("no", "Ne")], seconds)
        return reply.name == "yes" if reply else None

    def attempt(self, handle: Callable[[Action], bool], action: Action) -> bool:
        """Runs a handler. If it refuses the action with a UserError, the table sees why."""
        try:
            self.stage.show(notice=None)
            return handle(action)
        except StoreError:
            raise
        except UserError as error:
            self.notify(refusal(error))
            return False

    def show_timer(self, kind: str, left: float, total: float) -> None:
        left = round(min(max(left, 0), total), 1)
        self.stage.show(timer={"kind": kind, "left": left, "total": round(total, 1)})

    def pause(
        self,
        commands: Sequence[str] = (),
        handle: Callable[[Action], bool] | None = None,
        reason: str = "",
    ) -> None:
        """Waits for "pokračuj". `handle` gets the named commands and the clicks meanwhile."""
        self.report({"type": "game_paused", "reason": reason or "asked"})
        text = self.lines(f"paused_{reason}" if reason else "paused")
        self.stage.show(paused=text)
        options = [command("resume", "Pokračovat"), *map(command, commands)]
        try:
            spoken = text
            while action := self.ask(text, options, math.inf, handle, spoken):
                if action.name == "resume" or (handle and self.attempt(handle, action)):
                    break
                spoken = ""
        finally:
            self.stage.renew(paused=None)
        if action and action.name == "resume":
            self.report({"type": "game_continued"})
            self.say("continuing")

    def _recover(self, error: MicrophoneError) -> None:
        """Pauses until the microphone gives sound again."""
        assert self.ears
        self.mishaps += 1
        before = self.stage.view
        slept = isinstance(error, SleptError)
        if not (slept and self._reopen()):
            self.report({"type": "game_paused", "reason": "microphone", "message": str(error)})
            self.stage.renew(paused=str(error), prompt=None, timer=None, level=0.0)
            self.say("microphone_lost", problem=error)
            while not self._reopen():
                self.inbox.take(_RETRY_SECONDS)
            self.report({"type": "game_continued"})
            self.stage.renew(paused=before["paused"])
            self.say("microphone_back")
        if slept and not before["paused"]:
            self.pause(reason="sleep")
        self.stage.renew(prompt=before["prompt"])

    def _reopen(self) -> bool:
        assert self.ears
        try:
            self.ears.microphone.reopen()
        except MicrophoneError:
            return False
        return True

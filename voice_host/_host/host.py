"""The loop's one step: an input goes in, the scenes move on, and effects come out."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from voice_host._base.errors import UserError
from voice_host._host import effects, inputs
from voice_host._host.actions import TIMELESS, Action, Command, Dialog, Source, lapses, meanings
from voice_host._host.announcements import Announcements
from voice_host._host.effects import Effect
from voice_host._host.events import Event
from voice_host._host.lines import Lines
from voice_host._host.pause import Outage, Pause
from voice_host._host.question import Question
from voice_host._host.scene import Scene
from voice_host._host.typed import LONGEST_LINE
from voice_host._host.view import View
from voice_host._recognition.phrases import spoken_meaning
from voice_host._store.database import StoreError

_Result = TypeVar("_Result")
_Scene = TypeVar("_Scene", bound=Scene)

_FORM_KEY = re.compile(r"^[a-z_]+: (.)")
# What still counts when its scene has gone by the time that it is recognised.
_OUTLASTING = TIMELESS | {Command.UNDO, Command.OBJECTION}


@dataclass(frozen=True)
class Equipment:
    microphone: bool = False
    screen: bool = False
    typed: bool = False  # people play at the keyboard, so its end ends the evening
    terminal: bool = False  # the keyboard is a person's, and no pipe


def refusal(error: UserError) -> str:
    """The error without the English key of the form that caused it, which nobody has seen."""
    return _FORM_KEY.sub(lambda match: match[1].upper(), str(error))


class Host:
    def __init__(self, lines: Lines, equipment: Equipment) -> None:
        self.lines = lines
        self.equipment = equipment
        self.scenes: list[Scene] = []
        self.keyboard_closed = False
        self.version = 0  # of the view
        self._moved = 0  # the version in which the game last changed
        self._announcements = Announcements()
        self._effects: list[Effect] = []
        self._typed: deque[str] = deque()
        self._front: Scene | None = None
        self._listening: effects.Listen | None = None
        self._commanded_until = 0.0
        self._marked = self._caught_up_with = 0  # numbers of lines
        self._level = 0.0
        self._hears_over_itself = equipment.microphone
        self._notice: str | None = None
        self._said_once: set[str] = set()

    def step(self, happened: inputs.Input) -> list[Effect]:
        """Never waits, and touches no device."""
        self._take(happened)
        self._advance()
        self._read_keyboard()
        self._mark_end_of_speech()
        line = self._announcements.next_line()
        done, self._effects = [*self._effects, effects.Show(self._view()), *line], []
        return done

    @property
    def finished(self) -> bool:
        return not self.scenes and self.quiet

    # What scenes call.

    def open(self, scene: _Scene, owner: Scene | None = None, on_top: bool = True) -> _Scene:
        """Unless `on_top`, it goes right onto its owner, under a pause that may be on."""
        scene.owner = owner
        place = self.scenes.index(owner) + 1 if owner and not on_top else len(self.scenes)
        self.scenes.insert(place, scene)
        return scene

    def close(self, scene: Scene | None) -> None:
        """With all that it owns."""
        if scene in self.scenes:
            self.scenes.remove(scene)
            for owned in [each for each in self.scenes if each.owner is scene]:
                self.close(owned)

    def leave(self) -> None:
        """Ends the evening, once the last line has been said."""
        self.scenes.clear()

    def opened(self, kind: type[_Scene]) -> list[_Scene]:
        return [scene for scene in self.scenes if isinstance(scene, kind)]

    def is_front(self, scene: Scene) -> bool:
        return self.scenes[-1:] == [scene]

    @property
    def quiet(self) -> bool:
        return self._announcements.quiet

    @property
    def clocks_run(self) -> bool:
        """The host is silent, and the recogniser has caught up with the moment that it fell so."""
        return self.quiet and (
            self._caught_up_with == self._announcements.number or not self.equipment.microphone
        )

    def has_yet_to_say(self, text: str) -> bool:
        return self._announcements.is_waiting(text)

    def say(self, line: str, /, **values: object) -> None:
        self.announce(self.lines(line, **values))

    def say_once(self, line: str) -> None:
        if line not in self._said_once:
            self._said_once.add(line)
            self.say(line)

    def announce(self, text: str) -> None:
        self._effects += self._announcements.add(text)

    def prepare(self, line: str, /, **values: object) -> None:
        if text := self.lines.upcoming(line, **values):
            self.do(effects.Prepare(text))

    def hush(self) -> None:
        self._effects += self._announcements.cut()

    def notify(self, text: str | None) -> None:
        """Shows why something was refused, until the table does something else."""
        if text or self._notice:
            self.do(effects.Notify(text))
        self._notice = text

    def emit(self, *events: Event) -> None:
        self.do(effects.Emit(events))

    def do(self, effect: Effect) -> None:
        self._effects.append(effect)

    def work(
        self,
        job: Callable[[], _Result],
        then: Callable[[_Result], object] = lambda _: None,
        failed: Callable[[UserError], object] | None = None,
    ) -> None:
        """Runs `job` off the loop, and `then` on it. With no `failed`, an error ends the game."""

        def run() -> inputs.WorkDone:
            try:
                result = job()
            except UserError as error:
                if not failed:
                    raise
                problem = error
                return inputs.WorkDone(lambda: failed(problem))
            return inputs.WorkDone(lambda: then(result))

        self.do(effects.Work(run))

    def new_version(self, moved: bool = False) -> int:
        """`moved` means that the game has changed, so that clicks on earlier views lapse."""
        self.version += 1
        if moved:
            self._moved = self.version
        return self.version

    def act(self, action: Action, source: Source) -> bool:
        """False if it was refused."""
        if not isinstance(action, Dialog):
            self.hush()
            if action is not Command.SKIP:
                self.notify(None)
        try:
            any(scene.act(action, source) for scene in self.scenes[::-1])
        except StoreError:
            raise
        except UserError as error:
            self.notify(refusal(error))
            return False
        return True

    # The step's parts.

    def _take(self, happened: inputs.Input) -> None:
        match happened:
            case inputs.Heard():
                self._hear(happened)
            case inputs.Tick(seconds) if self.scenes:
                channel = self.scenes[-1].channel
                channel.settled = channel.clock = channel.clock + seconds
            case inputs.Typed(line) if len(line) > LONGEST_LINE:
                self.notify(f"Řádek smí mít nejvýš {LONGEST_LINE} znaků. Tenhle jsem vynechal.")
            case inputs.Typed(line):
                self._typed.append(line)
            case inputs.KeyboardClosed():
                self.keyboard_closed = True
            case inputs.Click() if self._has_lapsed(happened):
                self.do(effects.Refuse(happened))
            case inputs.Click(action):
                self.act(action, Source.CLICK)
            case inputs.SpeechFinished(number):
                self._announcements.finished(number)
            case inputs.Advice(text):
                self.do(effects.Notify(text))
            case inputs.EchoRemains():
                self._hears_over_itself = False
                self.say_once("echo_remains")
            case inputs.MicrophoneLost(problem) if self.scenes:
                self._level = 0.0
                self.open(Outage(self, problem))
            case inputs.MicrophoneBack(slept) if self.scenes:
                self._hear_again(slept)
            case inputs.WorkDone(proceed):
                proceed()

    def _hear(self, heard: inputs.Heard) -> None:
        channel = heard.channel
        channel.clock = heard.clock
        if channel.sound is not None and heard.sound is not None:
            channel.sound.append(heard.sound)
        self._level = round(heard.level, 1)
        for utterance in heard.utterances:
            scene = next((each for each in self.scenes[::-1] if each.channel is channel), None)
            known = scene.meanings() if scene else meanings(_OUTLASTING)
            if not (action := spoken_meaning(utterance, known)):
                if scene:
                    scene.hear(utterance)
            elif heard.origin + utterance[0].start >= self._commanded_until and (
                action in _OUTLASTING or (scene and self.is_front(scene))
            ):
                # Two channels hear a command that is spoken over a change of scene.
                self._commanded_until = heard.origin + utterance[-1].end
                self.act(action, Source.VOICE)
        channel.settled = heard.settled

    def _has_lapsed(self, click: inputs.Click) -> bool:
        if click.version is None:
            return False
        asking = [each for each in self.opened(Question) if each.offers(click.action)]
        if asking and click.action not in TIMELESS:
            return not asking[-1].version <= click.version <= self.version
        return lapses(click.action) and not self._moved <= click.version <= self.version

    def _hear_again(self, slept: bool) -> None:
        for outage in self.opened(Outage):
            outage.end()
        for scene in self.scenes[::-1]:
            scene.missed_sound()
        if slept and not self.opened(Pause):
            self.open(Pause(self, reason="sleep"))

    def _advance(self) -> None:
        for front in self._fronts():
            front.advance()
        if self.scenes:
            channel = self.scenes[-1].channel
            listen = effects.Listen(channel, channel.phrases)
            if listen != self._listening:
                self._listening = listen
                self.do(listen)

    def _fronts(self) -> Iterator[Scene]:
        """The top scene, again and again until it stays."""
        last = None
        while self.scenes and (front := self.scenes[-1]) is not last:
            if front is not self._front:
                below, self._front = self._front, front
                if below and below in self.scenes:
                    below.covered()
                front.uncovered()
            yield (last := front)

    def _read_keyboard(self) -> None:
        """Lines are read in order, each by the first scene that has a use for it."""
        while self.scenes and self._typed:
            front = self.scenes[-1]
            if front.read(self._typed[0]):
                self._typed.popleft()
            elif self.is_front(front) and self.quiet:
                return
            else:
                self.hush()
            self._advance()
        told = None
        while self.keyboard_closed and self.quiet and self.scenes and self.scenes[-1] is not told:
            told = self.scenes[-1]
            if self.equipment.typed or not told.listens:
                told.keyboard_ended()
                self._advance()

    def _mark_end_of_speech(self) -> None:
        """Work waits in line with the sound, so it is done when the sound before it is heard."""
        number = self._announcements.number
        if self.quiet and self._marked != number:
            self._marked = number
            self.work(lambda: number, self._catch_up)

    def _catch_up(self, number: int) -> None:
        self._caught_up_with = number

    def _view(self) -> View:
        view = View(
            typed=not self.equipment.microphone,
            subtitle=self._announcements.subtitle,
            speaking=not self.quiet,
            listening=self.quiet or self._hears_over_itself,
            level=self._level,
        )
        for scene in self.scenes:
            view = scene.draw(view)
        return view.but(version=self.version)

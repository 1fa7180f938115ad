"""Runs a game file through the referee, on the recording's clock."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import numpy as np

from voice_host._audio.sound import RATE
from voice_host._base.document import load
from voice_host._recognition.phrases import spoken_meaning
from voice_host._recognition.protocol import Ear, Recogniser, Vocabulary
from voice_host._words.heard import Utterance, heard_until
from voice_host._words.library import Library
from voice_host._zahour.files.boards import Boards
from voice_host._zahour.files.changes import parse_change
from voice_host._zahour.files.gamefile import parse_game, paths_in
from voice_host._zahour.files.script import ScriptedRound, parse_round
from voice_host._zahour.play.vocabulary import board_categories, round_commands, round_phrases
from voice_host._zahour.rules import disputes
from voice_host._zahour.rules.attempt import Verdict
from voice_host._zahour.rules.progress import YES, Ask, Outcome, Question, Reason
from voice_host._zahour.rules.referee import Referee
from voice_host._zahour.rules.round import Round
from voice_host._zahour.rules.state import Change, RoundEnded, RoundUndone, State
from voice_host._zahour.rules.validator import Token

_STEP = RATE // 4
_MOST_SILENCE = 10 * RATE

Moment = tuple[Sequence[Utterance], float]  # what was heard, and up to when all is known


@dataclass
class Replayed:
    change: RoundEnded
    heard: Sequence[tuple[Token, Verdict]] = ()
    questions: Sequence[Question] = ()
    undone: bool = False


class Replay:
    """`recogniser` gets the engine that the file names, and is called only for sound."""

    def __init__(
        self, path: Path, library: Library, recogniser: Callable[[str | None], Recogniser]
    ) -> None:
        self._folder = path.parent
        self._file = parse_game(load(path), Boards(library, Random(0), False), self._folder)
        self._recogniser = recogniser
        self._voices = dict(self._file.voices)
        self._enrolled: object = None
        settings = self._file.settings
        self._categories = board_categories(settings, library, {})
        self.state = State(settings, self._file.first or settings.players[0].name)
        self.rounds: list[Replayed] = []

    def run(self) -> Iterator[Replayed]:
        """Yields each round as it is decided."""
        for node in self._file.rounds:
            known = len(self.rounds)
            if "type" in node.mapping():
                self._apply(parse_change(node, self.state))
            elif "voices" in node.mapping():
                listed = node.required("voices").mapping().items()
                self._voices = {name: paths_in(self._folder, files) for name, files in listed}
                self._enrolled = None
            else:
                script = parse_round(node, self.state.players, self._folder)
                if not self.state.end:
                    self._play(script)
            yield from self.rounds[known:]

    def _apply(self, change: Change, replayed: Replayed | None = None) -> None:
        before, self.state = self.state, self.state.after(change)
        if isinstance(change, RoundEnded):
            self.rounds.append(replayed or Replayed(change))
        elif len(self.state.rounds) < len(before.rounds):
            next(r for r in reversed(self.rounds) if not r.undone).undone = True

    def _play(self, script: ScriptedRound) -> None:
        referee = Referee(self.state, self._categories)
        round_ = referee.new_round(script.face)
        round_.rulings = script.rulings or round_.rulings
        if script.audio:
            moments = _from_sound(self._ear(referee, script), script.audio)
        else:
            moments = _from_speech(_without_pauses(script.speech))
        questions: list[Question] = []
        outcome = self._decide(round_, script, moments, questions)
        change = RoundEnded(script.face, round_.player, outcome or Outcome(Reason.OVERRULED))
        replayed = Replayed(change, round_.verdicts(round_.progress()), questions, not outcome)
        if outcome:
            self._apply(change, replayed)
        else:
            self.rounds.append(replayed)

    def _decide(
        self,
        round_: Round,
        script: ScriptedRound,
        moments: Iterator[Moment],
        questions: list[Question],
    ) -> Outcome | None:
        """None if a command took the round's ground away."""
        state = self.state
        for utterances, horizon in moments:
            for utterance in utterances:
                command = spoken_meaning(utterance, round_commands())
                if not command:
                    round_.hear(utterance)
                elif script.rulings is None:
                    if command == "pass" and not round_.progress().floor_taken:
                        return Outcome(Reason.PASSED)
                    self._obey(command, round_, script, utterance[-1].end)
                    if self.state is not state:
                        return None
            round_.advance(horizon)
            while question := (progress := round_.progress()).question:
                questions.append(question)
                round_.rulings.replies[question.key] = _reply(question, script)
            if progress.outcome:
                return progress.outcome
        raise AssertionError("endless silence decides every round")

    def _obey(self, command: str, round_: Round, script: ScriptedRound, moment: float) -> None:
        if command == "undo" and self.state.rounds:
            self._apply(RoundUndone())
        elif command == "objection":
            if dispute := round_.disputable():
                if script.table == YES:
                    round_.uphold(dispute.words, moment)
            elif (won := disputes.latest_awarded(self.state)) is not None and script.table != YES:
                for change in disputes.amended(self.state, won, ()):
                    self.state = self.state.after(change)
                standing = [replayed for replayed in self.rounds if not replayed.undone]
                standing[won].change = self.state.rounds[won]

    def _ear(self, referee: Referee, script: ScriptedRound) -> Ear:
        from voice_host._zahour.files.voices import read_prints, tell_apart

        recogniser = self._recogniser(self._file.engine)
        if self._enrolled != self.state.players:
            self._enrolled = self.state.players
            tell_apart(recogniser, self.state.players, read_prints(recogniser, self._voices))
        return recogniser.listen(Vocabulary(tuple(round_phrases(referee, script.face))))


def _reply(question: Question, script: ScriptedRound) -> str:
    if question.kind is Ask.VOTE:
        return script.table
    return script.whose or (question.player if script.table == YES else None) or ""


def _from_speech(speech: Sequence[Utterance]) -> Iterator[Moment]:
    # Just short of the next start, since two may start at once.
    horizons = [utterance[0].start - 1e-5 for utterance in speech] + [math.inf]
    yield (), horizons[0]
    for utterance, horizon in zip(speech, horizons[1:], strict=True):
        yield [utterance], horizon


def _without_pauses(speech: Sequence[Utterance]) -> list[Utterance]:
    """The round's clocks stand from "pauza" to "pokračuj"."""
    commands = [spoken_meaning(utterance, round_commands()) for utterance in speech]
    kept, paused, lost = [], None, 0.0
    for position, (utterance, command) in enumerate(zip(speech, commands, strict=True)):
        if paused is None and command == "pause" and "resume" in commands[position:]:
            paused = utterance[0].start
        elif paused is None:
            kept.append(
                tuple(replace(w, start=w.start - lost, end=w.end - lost) for w in utterance)
            )
        elif command == "resume":
            lost, paused = lost + utterance[-1].end - paused, None
    return kept


def _from_sound(ear: Ear, path: Path) -> Iterator[Moment]:
    from voice_host._audio.files import read_sound

    sound = read_sound(path)
    for start in range(0, len(sound) + _MOST_SILENCE, _STEP):
        piece = sound[start : start + _STEP]
        utterances = ear.feed(np.pad(piece, (0, _STEP - len(piece))))
        yield utterances, heard_until(utterances, ear.settled)
        if ear.settled * RATE >= len(sound):
            break
    yield (), math.inf

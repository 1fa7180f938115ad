"""Learns the players' voices, and remembers them for the next evening."""

from collections.abc import Mapping, Sequence

import numpy as np

from voice_host._audio.sound import Samples, Voiceprint
from voice_host._base.errors import UserError
from voice_host._host.host import Host
from voice_host._host.inbox import Action
from voice_host._recognition.protocol import Phrase, Role
from voice_host._store.voices import Voices
from voice_host._words.czech import split_words

_TRIES = 2
_START_SECONDS = 6.0  # for her first word of a group
_LONGEST_SECONDS = 12.0  # for the whole group
_QUIET_SECONDS = 2.0  # end a group that was not said whole


class _Cancelled(Exception):
    pass


class Enrolment:
    def __init__(self, host: Host, voices: Voices) -> None:
        self._host = host
        self._voices = voices
        recogniser = host.ears and host.ears.recogniser
        self.recogniser = recogniser if recogniser and recogniser.tells_voices_apart else None

    def remembered(self, person: str) -> Voiceprint | None:
        if not self.recogniser:
            return None
        return self._voices.find(person, self.recogniser.voiceprint_kind)

    def show(self, people: Sequence[str], enrolling: str | None = None) -> None:
        rows = [{"name": name, "enrolled": self.remembered(name) is not None} for name in people]
        voices = {"available": bool(self.recogniser), "people": rows, "enrolling": enrolling}
        self._host.stage.renew(voices=voices)

    def enrol(self, person: str, people: Sequence[str]) -> bool:
        """Has her repeat a few words. False if it failed, or a click cancelled it."""
        self.show(people, enrolling=person)
        try:
            return self._learn(person)
        except _Cancelled:
            return False
        finally:
            self.show(people)

    def _learn(self, person: str) -> bool:
        assert self.recogniser
        host = self._host
        host.say("enrol_begin", name=person)
        for tries_left in reversed(range(_TRIES)):
            sound = [self._repeated(person, text) for text in host.lines.variations("enrol_words")]
            try:
                voiceprint = self.recogniser.voiceprint(np.concatenate(sound))
            except UserError:
                host.say("enrol_again" if tries_left else "enrol_failed")
            else:
                self._voices.remember(person, self.recogniser.voiceprint_kind, voiceprint)
                host.say("enrol_done")
                return True
        return False

    def _repeated(self, person: str, text: str) -> Samples:
        host, words = self._host, split_words(text.lower())
        listening = host.listen(Phrase(word, Role.ANSWER) for word in words)
        listening.sound = [np.zeros(0, np.float32)]
        host.announcer.say(text)
        host.open_ears()
        host.report({"type": "enrolling", "name": person, "words": words})
        until = _START_SECONDS
        while listening.settled < until:
            for item in host.hear(listening, {}):
                if isinstance(item, Action):
                    raise _Cancelled
                # Counting words would cut her short, as a misheard one can come as two.
                finished = item[-1].text == words[-1]
                until = 0 if finished else min(item[-1].end + _QUIET_SECONDS, _LONGEST_SECONDS)
        return np.concatenate(listening.sound)

    def warn(self, alike: Sequence[tuple[str, str]]) -> None:
        for first, second in alike:
            self._host.say("voices_alike", first=first, second=second)

    def prints(self, teams: Mapping[str, Sequence[str]]) -> dict[str, list[Voiceprint]]:
        """By player, for those whose every member is remembered."""
        found = {name: [self.remembered(p) for p in people] for name, people in teams.items()}
        return {
            name: [voiceprint for voiceprint in prints if voiceprint is not None]
            for name, prints in found.items()
            if all(voiceprint is not None for voiceprint in prints)
        }

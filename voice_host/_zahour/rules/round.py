"""One round: what has been heard in it, and what the table has ruled."""

import math
from dataclasses import dataclass, field, replace

from voice_host._words.heard import Utterance
from voice_host._zahour.rules.attempt import MISTAKES, Verdict
from voice_host._zahour.rules.clock import Stop
from voice_host._zahour.rules.die import Face
from voice_host._zahour.rules.listener import decide
from voice_host._zahour.rules.progress import Progress, Terms
from voice_host._zahour.rules.transcript import Transcript
from voice_host._zahour.rules.validator import Token, Validator


@dataclass
class Rulings:
    """All that decides a round besides its sound. Words go by their number."""

    replies: dict[str, str] = field(default_factory=dict)
    speakers: dict[int, str] = field(default_factory=dict)
    upheld: dict[int, float] = field(default_factory=dict)  # with the moment of the ruling
    stops: list[Stop] = field(default_factory=list)  # of the clocks, while the host spoke


class Round:
    def __init__(self, face: Face, player: str, terms: Terms, validator: Validator) -> None:
        self.face = face
        self.player = player  # on turn, or with the die
        self.terms = terms
        self.rulings = Rulings()
        self.horizon = 0.0
        self._validator = validator
        self._heard: list[Token] = []

    def hear(self, utterance: Utterance) -> None:
        for token in self._validator.tokens(utterance):
            self._heard.append(replace(token, number=len(self._heard)))

    def advance(self, horizon: float) -> None:
        self.horizon = max(self.horizon, horizon)

    def close(self) -> None:
        """From here on there is only silence."""
        self.horizon = math.inf

    def uphold(self, token: Token, moment: float) -> None:
        """The table accepts a word. In a timed round that makes it the word of the one on turn."""
        self.rulings.upheld[token.number] = moment
        if self.terms.on_turn:
            self.rulings.speakers[token.number] = self.terms.on_turn

    def tokens(self) -> list[Token]:
        return sorted(map(self._as_ruled, self._heard), key=lambda token: token.start)

    def _as_ruled(self, token: Token) -> Token:
        if token.number in self.rulings.speakers:
            speaker = self.rulings.speakers[token.number]
            token = replace(token, speaker=speaker, speaker_unsure=False)
        if token.number in self.rulings.upheld:
            # Her next word is due from the ruling, as the dispute kept her from going on.
            end = max(token.end, self.rulings.upheld[token.number])
            token = replace(token, upheld=True, talk=False, used=False, doubtful=False, end=end)
        return token

    def progress(self) -> Progress:
        replies, stops = self.rulings.replies, self.rulings.stops
        return decide(Transcript(self.terms, self.tokens(), self.horizon, replies, stops))

    def verdicts(self, progress: Progress) -> list[tuple[Token, Verdict]]:
        return [
            (token, progress.verdicts.get(token.number) or _unjudged(token))
            for token in self.tokens()
        ]

    def disputable(self) -> Token | None:
        """The latest mistake, or ignored word that looked like an answer."""
        for token, verdict in reversed(self.verdicts(self.progress())):
            overlooked = verdict in (Verdict.UNKNOWN, Verdict.REJECTED)
            ignored = verdict in (Verdict.TALK, Verdict.IGNORED) and token.entries
            if verdict in MISTAKES or overlooked or ignored:
                return token
        return None


def _unjudged(token: Token) -> Verdict:
    return Verdict.TALK if token.talk and not token.choice else Verdict.IGNORED

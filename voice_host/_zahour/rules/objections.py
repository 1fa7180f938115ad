"""What the table may dispute in a round, and the list that its ruling makes."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from voice_host._words.talk import Kind
from voice_host._zahour.rules.attempt import MISTAKES, Attempt, Verdict
from voice_host._zahour.rules.token import Token
from voice_host._zahour.rules.transcript import Transcript, is_sure, may_be_by

COUNTED = (Verdict.VALID, Verdict.ACCEPTED)
_GAPS_IN_AN_ANSWER = 4  # words further apart than this many gaps are not one answer

Verdicts = Mapping[int, Verdict]


class Dispute(NamedTuple):
    words: tuple[Token, ...]  # the whole answer, in the order said
    moment: float  # at which its disputed word ended


def whole_answer(word: Token, transcript: Transcript, verdicts: Verdicts) -> tuple[Token, ...]:
    """The word, with its speaker's others that would make a list of it, up to her number."""
    number = transcript.number(transcript.terms.on_turn or word.speaker)
    reach = _GAPS_IN_AN_ANSWER * transcript.terms.timing.gap

    def counted(token: Token) -> bool:
        return verdicts.get(token.number) in COUNTED

    near = [
        token
        for token in transcript.tokens
        if token.kind is Kind.ANSWER
        and (token.speaker == word.speaker or not (is_sure(token) and is_sure(word)))
        and (counted(token) or abs(token.start - word.start) <= reach)
        and (token.entries or not token.talk)
    ]
    near.sort(key=lambda t: (not counted(t), t.used, not t.entries, abs(t.start - word.start)))
    words, fields = [word], frozenset(word.entries)
    for token in near:
        misfits = fields and token.entries and fields.isdisjoint(token.entries)
        excused = counted(token) and verdicts.get(word.number) is Verdict.MISFIT
        new = not any(token.identity & each.identity for each in words)
        if len(words) < number and new and (excused or not (misfits or token.used)):
            words.append(token)
            fields = fields.intersection(token.entries) or fields or frozenset(token.entries)
    return tuple(sorted(words, key=lambda token: token.start))


def latest_dispute(transcript: Transcript, verdicts: Verdicts) -> Dispute | None:
    """A mistake or a whole answer outranks a word said since, which may be a remark: "kráva!"."""
    lone: Dispute | None = None
    standing = [token for token in transcript.tokens if verdicts.get(token.number) in COUNTED]
    for token in reversed(transcript.tokens):
        verdict = verdicts.get(token.number, Verdict.IGNORED)
        repeated = verdict is Verdict.TALK and not token.talk
        if token.kind is not Kind.ANSWER or verdict in COUNTED or repeated:
            continue
        words = whole_answer(token, transcript, verdicts)
        dispute = Dispute(words, token.end)
        missing = transcript.number(transcript.terms.on_turn or token.speaker) - len(words)
        if verdict in (*MISTAKES, Verdict.REJECTED):
            return dispute
        if token.entries:
            left = [t for t in standing if t not in words and t.entries.keys() & token.entries]
            if missing <= (0 if token.talk else len(left)):
                return dispute
            lone = lone or (None if token.talk else dispute)
        elif missing <= 0 and not token.talk:
            if len(words) > 1 and not any(word.entries for word in words):
                return dispute
            lone = lone or dispute
    return lone


def ruled_list(transcript: Transcript, verdicts: Verdicts) -> Attempt | None:
    """The list that the latest ruling gives its speaker, whatever the clocks and the floor said."""
    upheld = [token for token in transcript.tokens if token.upheld]
    if not upheld:
        return None
    latest = max(upheld, key=lambda token: token.end)
    attempt = transcript.attempt(latest, transcript.position(latest.end))
    earlier = transcript.tokens[: attempt.position]
    own = [token for token in transcript.tokens if may_be_by(token, attempt.player)]
    own = [token for token in own if token.upheld or token in earlier]
    words = [t for t in own if t.upheld and verdicts.get(t.number) in COUNTED]
    words += [t for t in own if t.upheld and t not in words]
    for choice in (t for t in own if t.choice and verdicts.get(t.number) is not Verdict.MISFIT):
        if choice.choice <= attempt.judged_fields or all(
            not word.entries or choice.choice & word.entries.keys() for word in words
        ):
            attempt.fields, attempt.chosen = choice.choice, True
    _extend(attempt, words, len(words))
    number = transcript.number(attempt.player)
    _extend(attempt, (t for t in reversed(own) if _would_count(t, attempt, verdicts)), number)
    others = (t for t in reversed(earlier) if verdicts.get(t.number) in COUNTED)
    if not transcript.terms.on_turn:  # she completes the list that stood
        _extend(attempt, (t for t in others if _would_count(t, attempt, verdicts)), number)
    return attempt if attempt.fields else None


def _would_count(token: Token, attempt: Attempt, verdicts: Verdicts) -> bool:
    return (
        verdicts.get(token.number) is not Verdict.CHOICE and attempt.verdict(token) is Verdict.VALID
    )


def _extend(attempt: Attempt, tokens: Iterable[Token], number: int) -> None:
    for token in tokens:
        new = not any(token.identity & word.identity for word in attempt.words)
        if new and len(attempt.words) < number:
            attempt.add(token)

"""What surrounds any game: the offer to resume, the set-up's answers, the result, a rematch."""

import math
import re
import sys
from collections.abc import Callable, Mapping, Sequence

from voice_host._host.host import REPLY_SECONDS, Host, InputEnded, Option, command
from voice_host._host.inbox import END_OF_INPUT, LINE, SKIP, Action
from voice_host._host.session import Session, unfinished_game
from voice_host._store.games import StoredGame
from voice_host._words.czech import counted, joined

_REMATCH_SECONDS = 60.0  # by voice in a terminal; a page or a keyboard waits for good
_BETWEEN_NAMES = re.compile(r"[,;]| a ")
_WISHES = {"yes": "rematch", "no": "end", "rematch": "rematch", "new": "new", "end": "end"}


def points_text(points: int) -> str:
    return "minus " * (points < 0) + counted(abs(points), "bod", "body", "bodů")


def scores_text(scores: Mapping[str, int]) -> str:
    ranked = sorted(scores.items(), key=lambda item: -item[1])
    return ", ".join(f"{name} {points_text(points)}" for name, points in ranked)


def game_to_resume(session: Session, asked: bool, offer: bool) -> StoredGame | None:
    """`asked` is --resume. Otherwise the host may offer the last game, if it is unfinished."""
    if asked:
        return unfinished_game(session.database, session.kind)
    last = session.last()
    if not offer or not last or last.finished:
        return None
    text = session.host.lines("offer_resume", scores=scores_text(last.standing()["scores"]))
    return last if session.host.confirm(text, math.inf) else None


def setup_reply(session: Session) -> Action | None:
    """A typed line, empty too, or the page's "begin". None if neither can come any more."""
    inbox = session.host.inbox
    while True:
        closed = inbox.keyboard_closed
        if not (action := inbox.take(0.2)):
            if closed and not session.has_screen:
                return None
        elif action.name == END_OF_INPUT:
            raise InputEnded
        elif action.name == "begin" or (action.source == "typed" and action.name in (LINE, SKIP)):
            return action


def typed_names(answer: str, spaced: bool = False) -> list[str]:
    """From "Anna, Bob a Cyril". Spaces part the names if nothing else does, unless `spaced`."""
    listed = spaced or _BETWEEN_NAMES.search(answer)
    parts = _BETWEEN_NAMES.split(answer) if listed else answer.split()
    return list(filter(None, map(str.strip, parts)))


def announce_winners(host: Host, winners: Sequence[str]) -> None:
    host.say("winners" if len(winners) > 1 else "winner", names=joined(list(winners)))


def next_wish(
    host: Host,
    has_screen: bool,
    commands: Sequence[str],
    handle: Callable[[Action], bool],
    is_over: Callable[[], bool],
    seconds: float = REPLY_SECONDS,
) -> str | None:
    """After a game: "rematch", "new" or "end", or None if a command took the end back."""
    host.obey_clicks(handle)
    if has_screen:
        seconds = math.inf
    elif sys.stdin is not None and sys.stdin.isatty():
        # With a time limit, a late typed answer would pass for moving on, and end the evening.
        seconds = _REMATCH_SECONDS if host.ears else math.inf
    options = [
        command("rematch", "Odveta"),
        Option("new", "Nová hra" if has_screen else ""),
        command("end", "Konec"),
        *map(command, ("yes", "no", *commands)),
    ]
    text = host.lines("offer_rematch")
    while is_over():
        reply = host.ask(text, options, seconds, handle)
        if reply and reply.name in _WISHES:
            return _WISHES[reply.name]
        if reply:
            host.attempt(handle, reply)
        elif is_over():
            return "end"
    return None

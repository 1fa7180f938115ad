"""A round's clocks stand while the host speaks. Words keep their true moments all the same."""

from collections.abc import Sequence

Stop = tuple[float, float]  # from and until; it ends at infinity while the host still speaks


def after(stops: Sequence[Stop], since: float, seconds: float) -> float:
    """The moment at which a clock that starts at `since` has run for that long."""
    deadline = since + seconds
    for start, end in stops:
        if since < end and start < deadline:
            deadline += end - max(start, since)
    return deadline


def elapsed(stops: Sequence[Stop], since: float, now: float) -> float:
    return now - since - sum(max(min(end, now) - max(start, since), 0) for start, end in stops)

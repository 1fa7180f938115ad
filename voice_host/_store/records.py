"""What the stored games add up to: the score of a series, and each player's records."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta

import msgspec

from voice_host._store.database import StoreError
from voice_host._store.games import StoredGame

_SERIES_GAP = timedelta(hours=3)  # between the starts of two games


@dataclass(frozen=True)
class Record:
    games: int = 0
    wins: int = 0
    best_score: int = 0
    fastest: float | None = None  # seconds to a winning answer


@dataclass(frozen=True)
class Series:
    """Finished games in a row by the same players, on one evening."""

    games: int = 0
    wins: Mapping[str, int] = field(default_factory=dict)
    points: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Standings:
    """Of one game's players, with that game if it is finished."""

    series: Series = Series()
    records: Mapping[str, Record] = field(default_factory=dict)

    def of(self, name: str) -> Record:
        return self.records.get(name, Record())


class _Result(msgspec.Struct):
    type: str = ""
    scores: dict[str, int] = {}
    winners: list[str] = []
    fastest: dict[str, float] = {}


def standings(games: Sequence[StoredGame]) -> Iterator[Standings]:
    """For each of the games, which are of one kind and the oldest first. Names go by any case."""
    records: dict[str, Record] = {}
    series, latest = Series(), None
    for game in games:
        result = _result(game)
        names = {name.casefold(): name for name in result.scores}
        same = latest and game.started - latest <= _SERIES_GAP and series.wins.keys() == set(names)
        own = series if same else Series(0, dict.fromkeys(names, 0), dict.fromkeys(names, 0))
        if result.type == "game_over" and any(result.scores.values()):
            own = Series(
                own.games + 1,
                {k: own.wins[k] + (name in result.winners) for k, name in names.items()},
                {k: own.points[k] + result.scores[name] for k, name in names.items()},
            )
            series, latest = own, game.started
            records |= {k: _added(records.get(k), result, name) for k, name in names.items()}
        wins, points = (
            {n: counts[k] for k, n in names.items()} for counts in (own.wins, own.points)
        )
        yield Standings(
            Series(own.games, wins, points),
            {name: records.get(k, Record()) for k, name in names.items()},
        )


def standings_of(game: StoredGame, games: Sequence[StoredGame]) -> Standings:
    """With all the other games before it, as a resumed game may be older than some."""
    *_, last = standings([*sorted((g for g in games if g != game), key=lambda g: g.id), game])
    return last


def _result(game: StoredGame) -> _Result:
    """An unreadable game counts for nothing, so that it cannot keep the table from playing."""
    try:
        return msgspec.convert(game.standing(), _Result)
    except (StoreError, msgspec.ValidationError):
        return _Result()


def _added(record: Record | None, result: _Result, name: str) -> Record:
    record = record or Record()
    times = filter(None, (record.fastest, result.fastest.get(name)))
    return Record(
        games=record.games + 1,
        wins=record.wins + (name in result.winners),
        best_score=max(record.best_score, result.scores[name]),
        fastest=min(times, default=None),
    )

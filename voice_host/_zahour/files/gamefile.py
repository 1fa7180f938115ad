"""Reads a game's settings: from a game file, the page's form or the store."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path

from voice_host._base.document import Node
from voice_host._words.category import parse_categories
from voice_host._words.czech import key
from voice_host._words.entry import parse_entry
from voice_host._zahour.files.boards import DEFAULT, RANDOM, Boards, in_language
from voice_host._zahour.rules.die import Face
from voice_host._zahour.rules.settings import Player, Settings, Timing, Variant

FORMAT = 1
COLOURS = ("red", "blue", "green", "yellow", "purple", "orange")
MOST_PLAYERS = len(COLOURS)
_MOST_WORDS = 10
_MOST_SECONDS = 3600
_LONGEST_NAME = 40
_PLAYER_KEYS = ("name", "words", "seconds", "colour", "members", "voice")
_KEYS = (
    *("format", "variant", "words", "seconds", "players", "first", "board", "language"),
    *("categories", "used", "letters", "timing", "die", "brief", "engine", "rounds"),
)


@dataclass(frozen=True)
class GameFile:
    settings: Settings
    board_name: str | None = None
    first: str | None = None
    voices: Mapping[str, Sequence[Path]] = field(default_factory=dict)
    engine: str | None = None  # that a recording was heard with
    rounds: Sequence[Node] = ()
    language: str | None = None  # of the language board


def parse_game(root: Node, boards: Boards, folder: Path | None = None) -> GameFile:
    """Paths are relative to the folder. With no folder, the game may name no file."""
    keys = root.mapping(_KEYS)
    if "format" in keys and keys["format"].integer(1, 1_000) > FORMAT:
        raise keys["format"].error("soubor je z novější verze programu. Aktualizujte ho.")

    def given(name: str, default: str = "") -> Node:
        node = keys.get(name)
        empty = not node or node.value in ("", "null", "~")
        return node if node and not empty else Node(default, root.source, label=name)

    usual = _with_limits(Player(""), keys)
    players, voices = _parse_players(root.required("players"), usual, folder)
    board = given("board", next(iter(RANDOM)) if boards.include else DEFAULT)
    plan = boards.plan(board, parse_categories(given("categories")), folder)
    language = keys["language"].text() if given("language").value else None
    plan = in_language(plan, language) if language else plan
    settings = Settings(
        players=players,
        board=plan.board,
        variant=Variant(given("variant", Variant.SPEED).one_of(list(Variant))),
        categories=plan.categories,
        used=tuple(map(parse_entry, given("used").items())),
        letters=tuple(map(parse_face, given("letters").items())),
        timing=_parse_timing(given("timing")),
        die=given("die", "auto").one_of(("auto", "asked", "own")),
        brief=given("brief", "false").flag(),
    )
    first = player_named(keys["first"], players) if "first" in keys else None
    engine = keys["engine"].text() if "engine" in keys else None
    rounds = given("rounds").items()
    return GameFile(settings, plan.name, first, voices, engine, rounds, language)


def _parse_players(
    node: Node, usual: Player, folder: Path | None
) -> tuple[tuple[Player, ...], dict[str, list[Path]]]:
    if not node.items():
        raise node.error("chybějí hráči. Uveďte aspoň jedno jméno.")
    players: list[Player] = []
    voices = {}
    mappings = [item.value for item in node.items() if isinstance(item.value, dict)]
    asked = [keys["colour"].one_of(COLOURS) for keys in mappings if "colour" in keys]
    for item in node.items():
        player = parse_player(item, usual, players, asked)
        players.append(player)
        if isinstance(item.value, dict) and (voice := item.value.get("voice")) and voice.value:
            if folder is None:
                raise voice.error("nahrávky lze uvést jen v souboru se hrou.")
            voices[player.name] = paths_in(folder, voice)
    return tuple(players), voices


def parse_player(
    node: Node, usual: Player, others: Sequence[Player], reserved: Sequence[str] = ()
) -> Player:
    """`usual` gives what she does not set. She gets no `reserved` colour without asking for it."""
    keys = {"name": node} if isinstance(node.value, str) else node.mapping(_PLAYER_KEYS)
    name = _name(keys.get("name") or node.required("name"))
    members = tuple(map(_name, keys["members"].items())) if "members" in keys else ()
    if len(others) >= MOST_PLAYERS:
        raise node.error(f"hrát může nejvýš {MOST_PLAYERS} hráčů. Spojte se do týmů („members“).")
    taken = [text.casefold() for other in others for text in (other.name, *other.members)]
    for position, text in enumerate((name, *members)):
        if text.casefold() in taken:
            raise node.error(f"jméno „{text}“ je tu dvakrát. Rozlište hráče přezdívkou.")
        taken += [text.casefold()] * bool(position)  # a team may bear a member's name
    free = [colour for colour in COLOURS if all(colour != other.colour for other in others)]
    colour = min(free, key=lambda colour: colour in reserved)
    if "colour" in keys and (colour := keys["colour"].one_of(COLOURS)) not in free:
        raise keys["colour"].error(f"barvu {colour} už má jiný hráč. Volné: {', '.join(free)}.")
    return _with_limits(replace(usual, name=name, colour=colour, members=members), keys)


def _with_limits(player: Player, keys: Mapping[str, Node]) -> Player:
    if "words" in keys:
        player = replace(player, words=keys["words"].integer(1, _MOST_WORDS))
    if "seconds" in keys:
        player = replace(player, seconds=keys["seconds"].number(0.1, _MOST_SECONDS))
    return player


def _name(node: Node) -> str:
    if len(name := node.text()) > _LONGEST_NAME or not key(name):
        raise node.error(f"jméno má mít 1 až {_LONGEST_NAME} znaků a aspoň jedno písmeno.")
    return name


def paths_in(folder: Path, node: Node) -> list[Path]:
    one = isinstance(node.value, str) and node.value
    return [path_in(folder, item) for item in ([node] if one else node.items())]


def path_in(folder: Path, node: Node) -> Path:
    node.text()
    # As written: a file's name may hold the very spaces that `text` tidies away.
    path = folder / Path(str(node.value)).expanduser()
    if not path.is_file():
        raise node.error(f"nahrávka {path} neexistuje. Cesty se počítají od souboru se hrou.")
    return path


def player_named(node: Node, players: Sequence[Player]) -> str:
    """A team's member stands for her team."""
    for player in players:
        if node.text().casefold() in map(str.casefold, (player.name, *player.members)):
            return player.name
    names = ", ".join(player.name for player in players)
    raise node.error(f"hráče „{node.text()}“ neznám. Hrají: {names}.")


def parse_face(node: Node) -> Face:
    try:
        return Face.parse(node.text())
    except ValueError:
        raise node.error(
            f'„{node.text()}“ není strana kostky. Pište třeba K, J L, CH, nebo "*" pro smajlíka.'
        ) from None


def _parse_timing(node: Node) -> Timing:
    durations = node.mapping([duration.name for duration in fields(Timing)])
    return Timing(**{name: value.number(0, _MOST_SECONDS) for name, value in durations.items()})

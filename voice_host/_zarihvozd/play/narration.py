"""What the host says about the game."""

from collections.abc import Sequence

from voice_host._host.host import Host
from voice_host._host.phrasing import announce_winners, scores_text
from voice_host._words.czech import joined
from voice_host._zarihvozd.files.box import DECK_NAMES
from voice_host._zarihvozd.rules.forest import EMPTY, HAT, HEART, ORB, PUMPKIN
from voice_host._zarihvozd.rules.moves import Lure, Move, MoveCat, Plant, Refill
from voice_host._zarihvozd.rules.state import Phase, State, shapes_beside

_ROUNDS = ("první", "druhé", "třetí a poslední")
_TAKEN = {HEART: "srdce", ORB: "orb", PUMPKIN: "dýni", HAT: "čaroklobouk"}  # in the accusative
_TREES = ("jeden strom", "dva stromy", "tři stromy")


class Narrator:
    def __init__(self, host: Host) -> None:
        self._host = host

    def round_begins(self, state: State) -> None:
        cells = "pole" if state.size < 5 else "polí"
        self._host.say("round_begins", round=_ROUNDS[state.round - 1], size=state.size, cells=cells)

    def turn(self, state: State) -> None:
        line = "cat_turn" if state.phase is Phase.CATS else "last_turn" if state.closing else "turn"
        self._host.say(line, name=state.player.name)

    def move(self, state: State, move: Move) -> None:
        """`state` is the one in which it was made."""
        say, name = self._host.say, state.player.name
        match move:
            case Lure(slot, shape):
                line = "lured" if shape in shapes_beside(slot) else "lured_by_cat"
                taken = {"wisp": _TAKEN[state.pond[slot]], "shape": state.setup.shapes[shape].name}
                say(line, name=name, **taken)
            case Plant(trees):
                say("planted", name=name, trees=_TREES[len(trees) - 1])
            case Refill(by_cat):
                say("refilled_by_cat" if by_cat else "refilled", name=name)
            case MoveCat(cell):
                say("cat_stayed" if cell == state.forest.cat else "cat_moved", name=name)

    def consequences(self, before: State, after: State) -> None:
        say = self._host.say
        if before.phase is Phase.TURNS and after.forests[before.seat].is_full(before.size):
            say("forest_full", name=before.player.name)
        if len(after.results) > len(before.results):
            points = (score.points for score in after.results[-1])
            say("round_scored", scores=scores_text(dict(zip(after.totals(), points, strict=True))))
            if after.phase is Phase.CATS and after.round > 1:
                self.score(after)
        if after.round > before.round:
            say("trees_leave")
            self.round_begins(after)
        if after.pond.count(EMPTY) < before.pond.count(EMPTY) and after.seat != before.seat:
            say("pond_refilled")

    def score(self, state: State) -> None:
        if state.results:
            self._host.say("totals", scores=scores_text(state.totals()))
            return
        points = (state.score_of(forest).points for forest in state.forests)
        scores = dict(zip(state.totals(), points, strict=True))
        self._host.say("no_score_yet", scores=scores_text(scores))

    def result(self, state: State) -> None:
        if winners := state.leaders():
            self._host.say("totals", scores=scores_text(state.totals()))
            announce_winners(self._host, winners)
        else:
            self._host.say("no_winner" if state.results else "ended_unscored")

    def cards(self, state: State) -> None:
        self._read(
            [
                self._host.lines(
                    "card", deck=DECK_NAMES[w.deck], text=f"{w.text} {w.placement_text}"
                )
                for w in state.setup.wishes
            ]
        )

    def explain(self, cat_is_tree: bool, bonus: Sequence[int]) -> None:
        lines = self._host.lines
        cat = lines("cat_is_tree" if cat_is_tree else "cat_is_no_tree")
        values = {"cat": cat, "bonus": joined([str(points) for points in bonus])}
        self._read(
            [*(text.format(**values) for text in lines.variations("explain")), lines("help")]
        )

    def _read(self, texts: list[str]) -> None:
        for text in texts:
            self._host.announce(text.strip())

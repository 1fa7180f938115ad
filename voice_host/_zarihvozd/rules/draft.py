"""A person's move, as she puts it together choice by choice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from voice_host._words.czech import joined
from voice_host._zarihvozd.rules import arranging
from voice_host._zarihvozd.rules.forest import CAT, EMPTY, HAT, TREE, Cell, Forest, steps
from voice_host._zarihvozd.rules.grid import Grid
from voice_host._zarihvozd.rules.moves import IllegalMove, Lure, Move, MoveCat, Plant, Refill
from voice_host._zarihvozd.rules.placing import can_lure, lures, playable_slots, spots, tree_cells
from voice_host._zarihvozd.rules.referee import CAT_HIDDEN, forest_after, play
from voice_host._zarihvozd.rules.state import MOST_TREES, POND_SIZE, Phase, State, shapes_beside

_DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_PLACES = {str(number + 1): number for number in range(POND_SIZE)}  # as the table counts them


@dataclass(frozen=True)
class Draft:
    state: State
    slots: tuple[int, ...] = ()  # the chosen wisp, then others that "srdce" could have meant
    by_cat: bool = False  # the cat has been called to help
    move: Lure | Plant | MoveCat | None = None  # always legal, but for a Plant of no trees

    @property
    def is_blank(self) -> bool:
        return not (self.slots or self.by_cat or self.move)

    @property
    def forest(self) -> Forest:
        """As it would be."""
        if isinstance(self.move, MoveCat):
            return self.state.forest.with_cat_on(self.move.cell)
        return forest_after(self.state, self.move) if self.move else self.state.forest

    @cached_property
    def placements(self) -> list[Lure]:
        move = self.move
        return list(lures(self.state, move.slot, move.shape)) if isinstance(move, Lure) else []

    def open_cells(self) -> set[Cell]:
        """The cells that can be chosen now."""
        if self.state.phase is Phase.CATS:
            return self.state.forest.cells_of(TREE + CAT)
        if isinstance(self.move, Plant):
            more = len(self.move.trees) < MOST_TREES
            return {*self.move.trees, *tree_cells(self.forest, self.state.size) * more}
        return {lure.cell for lure in self.placements}

    def open_shapes(self) -> list[int]:
        return [shape for shape in range(POND_SIZE) if self._slot_for(shape) is not None]

    def choose(self, name: str, value: str = "") -> "Draft | Move":
        """The next draft, or the move once it is made. Raises IllegalMove."""
        if name == "cancel":
            return Draft(self.state)
        if name == "confirm":
            return self._confirmed()
        if self.state.phase is Phase.CATS:
            return self._after_round(name, value)
        if name == "refill":
            return self._refill()
        choices: dict[str, Callable[[], Draft]] = {
            "wisp": lambda: self._kind(value),
            "slot": lambda: self._wisp([self._place(value)]),
            "shape": lambda: self._shape(self._place(value)),
            "trees": lambda: Draft(self.state, move=Plant(())),
            "cat": self._cat,
            "cell": lambda: self._cell(self._named_cell(value)),
            "turn": lambda: self._arranged(arranging.turn, "Otočený tvar se do lesa nevejde."),
            "flip": lambda: self._arranged(arranging.flip, "Převrácený tvar se do lesa nevejde."),
            "other": self._otherwise,
            "shift": lambda: self._shift(value),
        }
        if name not in choices:
            raise self._too_early()
        return choices[name]()

    def _confirmed(self) -> Move:
        if self.move:
            return self.move
        if self.state.phase is Phase.CATS:
            # Not a way to stay: it may be a repeat of the one that ended the round.
            raise IllegalMove("Nejdřív vyber kočce strom, nebo řekni „zůstává“.")
        raise self._too_early()

    def _too_early(self) -> IllegalMove:
        if isinstance(self.move, Plant):
            return IllegalMove("Stromy se sázejí po jednom. Vyber pole.")
        if self.move:
            return IllegalMove("To teď nejde. Vyber pole a potvrď.")
        if self.slots:
            return IllegalMove("Nejdřív vyber tvar.")
        if playable_slots(self.state):
            return IllegalMove("Nejdřív vyber bludičku, nebo stromy.")
        return IllegalMove("Žádná bludička se do lesa nevejde. Vyber „stromy“.")

    def _after_round(self, name: str, value: str) -> "Draft | Move":
        if name == "stay":
            return MoveCat(self.state.forest.cat)
        if name == "cell":
            return self._with(MoveCat(self._named_cell(value)))
        if name in ("cat", "trees"):  # "kočka na strom C4"
            return self
        raise IllegalMove("Kolo skončilo. Vyber kočce strom, nebo řekni „zůstává“.")

    def _with(self, move: Lure | Plant | MoveCat) -> "Draft":
        play(self.state, move)  # refuses it with the rules' own reason
        return replace(self, move=move)

    def _place(self, value: str) -> int:
        if value not in _PLACES:
            raise IllegalMove("Takové místo v tůňce není.")
        return _PLACES[value]

    def _named_cell(self, name: str) -> Cell:
        if not (cell := Grid.around(self.state.forest, self.state.size).cell(name)):
            raise IllegalMove(f"Pole {name} v mřížce není.")
        return cell

    def _refill(self) -> Refill:
        state = self.state
        if self.by_cat and not state.may_refill:
            return Refill(by_cat=True)
        if state.cat_ready and not state.may_refill:
            raise IllegalMove("Tůňku teď obnoví jen kočka. Řekni „kočka, nové bludičky“.")
        return Refill()

    def _cat(self) -> "Draft":
        if not self.state.cat_ready:
            raise IllegalMove(CAT_HIDDEN)
        return Draft(self.state, self.slots, by_cat=True)

    def _kind(self, wisp: str) -> "Draft":
        slots = [slot for slot, tile in enumerate(self.state.pond) if tile == wisp]
        if not slots:
            raise IllegalMove("Taková bludička teď v tůňce není.")
        return self._wisp(slots)

    def _wisp(self, slots: Sequence[int]) -> "Draft":
        state = self.state
        wisp = state.pond[slots[0]]
        if wisp == EMPTY:
            raise IllegalMove("Na tom místě v tůňce žádná bludička není.")
        if playable := tuple(slot for slot in playable_slots(state) if slot in slots):
            return Draft(state, playable, self.by_cat)
        if wisp == HAT and (limit := state.setup.wish(HAT).placement_text):
            raise IllegalMove(f"Pro čaroklobouk teď v lese není místo. {limit}")
        raise IllegalMove("S touto bludičkou se do lesa žádný tvar nevejde.")

    def _slot_for(self, shape: int) -> int | None:
        """The chosen wisp that goes with the shape, without the cat if it can."""
        beside = [slot for slot in self.slots if shape in shapes_beside(slot)]
        slots = beside or self.slots * self.by_cat
        return slots[0] if slots and can_lure(self.state, slots[0], shape) else None

    def _shape(self, shape: int) -> "Draft":
        if not self.slots:
            raise self._too_early()
        state, slot = self.state, self._slot_for(shape)
        if slot is None:
            raise IllegalMove(self._why_not(shape))

        def sprawl(lure: Lure) -> tuple[int, int]:
            trees = sum(steps(tree, state.forest.cat) for tree in lure.trees)
            return steps(lure.cell, state.forest.cat), trees

        return replace(self, move=min(lures(state, slot, shape), key=sprawl))

    def _why_not(self, shape: int) -> str:
        state, name = self.state, self.state.setup.shapes[shape].name
        if not can_lure(state, self.slots[0], shape):
            return f"Tvar „{name}“ se s touto bludičkou do lesa položit nedá."
        beside = [f"„{state.setup.shapes[other].name}“" for other in self.open_shapes()]
        offer = f" Na výběr je {joined(beside, 'nebo')}." if beside else ""
        cat = " Jiný tvar dovolí povel „kočka“." if state.cat_ready else ""
        return f"Tvar „{name}“ s bludičkou nesousedí.{offer}{cat}"

    def _cell(self, cell: Cell) -> "Draft":
        move = self.move
        if isinstance(move, Plant):
            if cell in move.trees:
                return self._without_tree(move, cell)
            return self._with(Plant((*move.trees, cell)))
        if not isinstance(move, Lure):
            raise self._too_early()
        if cell == move.cell:
            return self
        return self._with(
            arranging.on_cell(move, cell, self.placements) or self._forced(move, cell)
        )

    def _forced(self, lure: Lure, cell: Cell) -> Lure:
        """The illegal placement on that cell whose refusal says most: one that fits, if any."""
        state = self.state
        for cells in spots(state.forest, state.setup.shapes[lure.shape], state.size):
            if cell in cells:
                return replace(lure, cell=cell, trees=tuple(set(cells) - {cell}))
        return arranging.moved(lure, cell)

    def _without_tree(self, plant: Plant, cell: Cell) -> "Draft":
        """Trees that leaned on it go too."""
        draft = replace(self, move=Plant(()))
        for tree in plant.trees:
            if tree != cell and tree in draft.open_cells():
                draft = draft._cell(tree)
        return draft

    def _lure(self) -> Lure:
        if not isinstance(self.move, Lure):
            raise self._too_early()
        return self.move

    def _arranged(self, how: Callable[[Lure, list[Lure]], Lure | None], refusal: str) -> "Draft":
        if not (lure := how(self._lure(), self.placements)):
            raise IllegalMove(refusal)
        return replace(self, move=lure)

    def _otherwise(self) -> "Draft":
        return self._arranged(arranging.otherwise, "S bludičkou na tomto poli to jinak nejde.")

    def _shift(self, direction: str) -> "Draft":
        if direction not in _DIRECTIONS:
            raise IllegalMove("Takový směr neznám.")
        lure, (down, right) = self._lure(), _DIRECTIONS[direction]
        next_door = arranging.moved(lure, (lure.cell[0] + down, lure.cell[1] + right))
        return self._with(arranging.slide(lure, down, right, self.placements) or next_door)

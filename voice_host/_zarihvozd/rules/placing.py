"""Where tiles may go."""

from collections.abc import Iterator

from voice_host._zarihvozd.rules.forest import EMPTY, Cell, Forest
from voice_host._zarihvozd.rules.moves import Lure
from voice_host._zarihvozd.rules.shapes import Cells, Shape, shifted
from voice_host._zarihvozd.rules.state import POND_SIZE, State, shapes_beside


def obstacle(forest: Forest, cells: Cells, size: int) -> str | None:
    """Why these tiles cannot be laid as one piece."""
    if any(cell in forest.tiles for cell in cells):
        return "Tam už dílek leží."
    if forest.border.isdisjoint(cells):
        return "Nový dílek musí stranou sousedit s dílkem, který už v lese leží."
    if not forest.fits(cells, size):
        return f"Les by se nevešel do mřížky {size}×{size}."
    return None


def tree_cells(forest: Forest, size: int) -> list[Cell]:
    return [cell for cell in forest.room(size) if cell in forest.border]


def spots(forest: Forest, shape: Shape, size: int) -> Iterator[Cells]:
    """Every place for the shape, in every pose."""
    room = forest.room(size)
    free = set(room)
    for pose in shape.poses:
        for row, column in room:
            cells = shifted(pose, row - pose[0][0], column - pose[0][1])
            if free.issuperset(cells) and not obstacle(forest, cells, size):
                yield cells


def lures(state: State, slot: int, shape: int) -> Iterator[Lure]:
    """Every way to lay that wisp in that shape, whether or not the shape is on offer."""
    wisp = state.pond[slot]
    if wisp == EMPTY:
        return
    wish = state.setup.wish(wisp)
    for cells in spots(state.forest, state.setup.shapes[shape], state.size):
        for cell in cells:
            trees = tuple(other for other in cells if other != cell)
            if not wish.placement or wish.allows(cell, state.forest.with_wisp(wisp, cell, trees)):
                yield Lure(slot, shape, cell, trees)


def can_lure(state: State, slot: int, shape: int) -> bool:
    return any(lures(state, slot, shape))


def shapes_for(state: State, slot: int) -> tuple[int, ...]:
    """The shapes that the player may take with that wisp, her cat's help included."""
    return tuple(range(POND_SIZE)) if state.cat_ready else shapes_beside(slot)


def playable_slots(state: State) -> list[int]:
    return [
        slot
        for slot in range(POND_SIZE)
        if any(can_lure(state, slot, shape) for shape in shapes_for(state, slot))
    ]


def any_shape_fits(state: State) -> bool:
    """If none does, new wisps would not help."""
    return any(any(spots(state.forest, shape, state.size)) for shape in state.setup.shapes)

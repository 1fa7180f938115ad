"""Moves a shape about a forest, from one legal placement to another."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from voice_host._zarihvozd.rules.forest import Cell, steps
from voice_host._zarihvozd.rules.moves import Lure
from voice_host._zarihvozd.rules.shapes import Cells, flipped, shifted, turned


def moved(lure: Lure, cell: Cell) -> Lure:
    """The same pose, with the wisp on that cell."""
    trees = shifted(lure.trees, cell[0] - lure.cell[0], cell[1] - lure.cell[1])
    return replace(lure, cell=cell, trees=trees)


def on_cell(lure: Lure, cell: Cell, legal: Sequence[Lure]) -> Lure | None:
    """A cell of the shape takes the wisp and the shape stays. Otherwise the shape follows."""
    covered, pose = {lure.cell, *lure.trees}, set(_pose(lure))

    def likeness(other: Lure) -> tuple[bool, int]:
        return {other.cell, *other.trees} == covered, len(pose.intersection(_pose(other)))

    return max((other for other in legal if other.cell == cell), key=likeness, default=None)


def otherwise(lure: Lure, legal: Sequence[Lure]) -> Lure | None:
    """The next way to lay the trees around the wisp."""
    ways = [other for other in legal if other.cell == lure.cell]
    return ways[(ways.index(lure) + 1) % len(ways)] if len(ways) > 1 else None


def turn(lure: Lure, legal: Sequence[Lure]) -> Lure | None:
    return _reposed(lure, legal, turned)


def flip(lure: Lure, legal: Sequence[Lure]) -> Lure | None:
    return _reposed(lure, legal, flipped)


def slide(lure: Lure, down: int, right: int, legal: Sequence[Lure]) -> Lure | None:
    """The nearest place in that direction, past whatever is in the way."""

    def is_ahead(cell: Cell) -> bool:
        far = steps(cell, lure.cell)
        return far > 0 and cell == (lure.cell[0] + far * down, lure.cell[1] + far * right)

    ahead = [other for other in legal if _pose(other) == _pose(lure) and is_ahead(other.cell)]
    return min(ahead, key=lambda other: steps(other.cell, lure.cell), default=None)


def _pose(lure: Lure) -> Cells:
    """The trees as seen from the wisp."""
    return tuple(sorted(moved(lure, (0, 0)).trees))


def _reposed(lure: Lure, legal: Sequence[Lure], change: Callable[[Cells], Cells]) -> Lure | None:
    """Turns on until the shape fits. The wisp leaves its cell only if no such pose fits there."""
    poses = [tuple(sorted(change(_pose(lure))))]
    for _ in range(3):
        poses.append(tuple(sorted(turned(poses[-1]))))

    def effort(other: Lure) -> tuple[bool, int, int]:
        return other.cell != lure.cell, poses.index(_pose(other)), steps(other.cell, lure.cell)

    wanted = set(poses) - {_pose(lure)}
    return min((other for other in legal if _pose(other) in wanted), key=effort, default=None)

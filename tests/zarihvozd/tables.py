"""Games of Zářihvozd in a chosen state."""

from dataclasses import replace
from functools import cache
from random import Random

from voice_host._zarihvozd.files.box import load_box
from voice_host._zarihvozd.files.deal import deal, read_deal
from voice_host._zarihvozd.rules.forest import Forest
from voice_host._zarihvozd.rules.referee import start
from voice_host._zarihvozd.rules.state import Player

NAMES = ("Anna", "Šimon", "Eliška", "Děda")
FIRST_CARDS = ("Ve stínu", "Pestrá společnost", "Samotářky", "Kočičí dvůr", "Hluboký hvozd")
DOMINO, BRANCH, CORNER, LOG, SQUARE, TEE, STICK, BOLT = range(8)

box = cache(load_box)


def forest(rows):
    return Forest.from_rows(rows.split())


def dealt(seed, players=2, wishes=()):
    return deal(box(), [Player(name) for name in NAMES[:players]], wishes, Random(seed))


def table(*forests, pond="HOPWHOPW", **changes):
    """The shapes lie in the box's order, so wisp 0 is between the domino and the branch."""
    forests = (*forests, "C", "C")[: max(len(forests), 2)]
    setup = replace(read_deal(dealt(0, len(forests), FIRST_CARDS)), shapes=box().shapes)
    return replace(start(setup), pond=pond, forests=tuple(map(forest, forests)), **changes)

"""A board's rows as people write them: `[zvíře*, řeka***, …]`."""

from voice_host._base.document import Node
from voice_host._words.czech import joined, key
from voice_host._zahour.rules.board import SIZES, Field

LONGEST_NAME = 80  # of a category, of its bracketed note, and of a board
_STARS = "*★"


def parse_rows(node: Node) -> list[tuple[Field, Node]]:
    rows = node.items()
    if len(rows) not in SIZES:
        sizes = joined(list(map(str, SIZES)), "nebo")
        raise node.error(f"plán má mít {sizes} řádků, ne {len(rows)}.")
    for row in rows:
        if len(row.items()) != len(rows):
            fields = "pole" if len(rows) < 5 else "polí"
            raise row.error(f"řádek má mít {len(rows)} {fields}, ne {len(row.items())}.")
    return [(parse_field(cell.text(), cell), cell) for row in rows for cell in row.items()]


def parse_field(text: str, place: Node) -> Field:
    """Every field is made here, so that whatever a game stores can be read again."""
    name = text.rstrip(f"{_STARS} ")
    stars = len(text[len(name) :].replace(" ", ""))
    title, _, note = name.removesuffix(")").partition(" (")
    if not key(name) or max(len(title), len(note)) > LONGEST_NAME or stars > 3:
        shown = text[:LONGEST_NAME] + "…" * (len(text) > LONGEST_NAME)
        raise place.error(
            f"pole „{shown}“ má být kategorie (nejvýš {LONGEST_NAME} znaků) "
            "a jedna až tři hvězdičky, například „ovoce**“."
        )
    return Field(name, stars or 1)

"""Reads typed lines such as "Anna: kočka kůň"."""

from collections.abc import Collection

from voice_host._host.inbox import Action
from voice_host._host.stage import View
from voice_host._words.czech import key, without_accents
from voice_host._words.language import Wordings, meaning


def split_speaker(line: str, names: Collection[str]) -> tuple[str | None, str]:
    """The name before a colon, and the rest. Either may hold colons of its own."""
    for position in reversed(range(len(line))):
        if line[position] == ":" and (name := _find_name(line[:position], names)):
            return name, line[position + 1 :]
    return None, line


def _find_name(text: str, names: Collection[str]) -> str | None:
    """The one name that the text spells, whatever its case and accents, or begins."""
    plain = without_accents(key(text))
    for matches in (
        [name for name in names if name.casefold() == text.strip().casefold()],
        [name for name in names if without_accents(key(name)) == plain],
        [name for name in names if plain and without_accents(key(name)).startswith(plain)],
    ):
        if len(matches) == 1:
            return matches[0]
    return None


def typed_action(line: str, wordings: Wordings, prompt: View | None) -> Action | None:
    """The line as a wording, or as the label of a button that the question shows."""
    said = line.rpartition(":")[2].strip() or line
    buttons = prompt["options"] if prompt else ()
    for text in (line, said):
        named = [button for button in buttons if button["label"].casefold() == text.casefold()]
        if len(named) == 1:
            return Action(named[0]["action"], named[0]["value"], source="typed")
    return worded_action(meant, "typed") if (meant := meaning(said, wordings)) else None


def worded_action(meant: str, source: str) -> Action:
    """A wording means `name`, or `name value`."""
    name, _, value = meant.partition(" ")
    return Action(name, value, source=source)

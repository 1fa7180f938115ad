"""The host's Czech sentences, from YAML."""

from functools import cache
from random import Random

from voice_host._base.document import load
from voice_host._base.paths import configs_dir


class Lines:
    """A line is a list of variations, or a mapping of `full` and `brief` lists."""

    def __init__(self, *files: str) -> None:
        self.brief = False
        self._random = Random()
        self._next: dict[str, str] = {}
        self._lines = {name: line for file in files for name, line in _read(file).items()}

    def variations(self, line: str) -> list[str]:
        return self._lines[line][self.brief]

    def __call__(self, line: str, /, **values: object) -> str:
        """One variation, not the same as last time. Empty where brief mode leaves the line out."""
        text = self.upcoming(line, **values)
        if fresh := [other for other in self.variations(line) if other != self._next[line]]:
            self._next[line] = self._random.choice(fresh)
        return text

    def upcoming(self, line: str, /, **values: object) -> str:
        """What the next call will give, so that its sound can be made ahead."""
        variations = self.variations(line) or [""]
        if self._next.get(line) not in variations:
            self._next[line] = self._random.choice(variations)
        text = self._next[line].format_map(values)
        return text[:1].upper() + text[1:]


@cache
def _read(file: str) -> dict[str, tuple[list[str], list[str]]]:
    return {
        name: (node.required("full").texts(), node.required("brief").texts())
        if isinstance(node.value, dict)
        else (node.texts(), node.texts())
        for name, node in load(configs_dir() / file).mapping().items()
    }

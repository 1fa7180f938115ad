"""The host's Czech sentences, from YAML."""

from random import Random

from voice_host._base.document import load
from voice_host._base.paths import configs_dir


class Lines:
    """A line is a list of variations, or a mapping of `full` and `brief` lists."""

    def __init__(self, *files: str) -> None:
        self.brief = False
        self._random = Random()
        self._last: dict[str, str] = {}
        self._lines: dict[str, tuple[list[str], list[str]]] = {}
        for file in files:
            for name, node in load(configs_dir() / file).mapping().items():
                if isinstance(node.value, dict):
                    self._lines[name] = (
                        node.required("full").texts(),
                        node.required("brief").texts(),
                    )
                else:
                    self._lines[name] = node.texts(), node.texts()

    def variations(self, line: str) -> list[str]:
        return self._lines[line][self.brief]

    def __call__(self, line: str, /, **values: object) -> str:
        """One variation, not the same as last time. Empty where brief mode leaves the line out."""
        variations = self.variations(line) or [""]
        fresh = [text for text in variations if text != self._last.get(line)]
        self._last[line] = self._random.choice(fresh or variations)
        text = self._last[line].format_map(values)
        return text[:1].upper() + text[1:]

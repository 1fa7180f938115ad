"""One answer with its forms, and how a lexicon writes it: `Česko | Czechia [čekija]`."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from voice_host._base.document import Node
from voice_host._words.czech import key

_SOUNDS = re.compile(r"(.*?)\s*\[([^\[\]]*)\]")


class Form(NamedTuple):  # a board makes 50,000, and a frozen dataclass is slower to make
    text: str
    key: str
    sounds: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.text} [{', '.join(self.sounds)}]" if self.sounds else self.text


@dataclass(frozen=True, slots=True)
class Entry:
    forms: tuple[Form, ...]

    @property
    def name(self) -> str:
        return self.forms[0].text

    @property
    def key(self) -> str:
        return self.forms[0].key

    def merged(self, other: "Entry") -> "Entry":
        forms = {form.key: form for form in self.forms}
        for form in other.forms:
            known = forms.get(form.key, form)
            forms[form.key] = known._replace(
                sounds=tuple(dict.fromkeys(known.sounds + form.sounds))
            )
        return Entry(tuple(forms.values()))

    def __str__(self) -> str:
        return " | ".join(map(str, self.forms))


def plain_entry(text: str) -> Entry:
    return Entry((Form(text, key(text)),))


def parse_entry(node: Node) -> Entry:
    if (word := node.text()).replace(" ", "").isalpha():
        return Entry((Form(word, word.casefold()),))
    forms = []
    for part in word.split("|"):
        text, sounds = part.strip(), ""
        if "[" in text and (match := _SOUNDS.fullmatch(text)):
            text, sounds = match.groups()
        if not (form_key := key(text)):
            raise node.error(f"„{word}“ má tvar bez písmen. Pište „slovo | další tvar“.")
        said = tuple(filter(None, map(str.strip, sounds.split(",")))) if sounds else ()
        forms.append(Form(text, form_key, said))
    return Entry(tuple(forms))

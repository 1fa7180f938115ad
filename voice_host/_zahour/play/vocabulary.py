"""The words of a board, and what the recogniser may hear in a round."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

from voice_host._base.collector import without_collector
from voice_host._recognition.phrases import command_phrases
from voice_host._recognition.protocol import Phrase, Role
from voice_host._words import language
from voice_host._words.category import Category, name_key
from voice_host._words.entry import Form, plain_entry
from voice_host._words.library import Library
from voice_host._zahour.rules.die import Face
from voice_host._zahour.rules.referee import Referee
from voice_host._zahour.rules.settings import Settings
from voice_host._zahour.rules.validator import spoken_names

_ROUND_COMMANDS = (
    *("yes", "no", "pause", "resume", "undo", "roll", "pass"),
    *("repeat", "score", "free", "objection", "help", "end"),
)


@cache
def round_commands() -> Mapping[str, str]:
    return language.commands(_ROUND_COMMANDS)


def board_categories(
    settings: Settings, library: Library, accepted: Mapping[str, Sequence[str]]
) -> list[Category]:
    """By cell, with the words that the table has accepted. A lost lexicon leaves none."""
    given = {name_key(name): words for name, words in settings.categories.items()}
    learned = {name_key(name): words for name, words in accepted.items()}

    @cache
    def category(name: str) -> Category:
        words = settings.categories.get(name) or given.get(name_key(name))
        words = words or (library.category(name) if library.lexicons(name) else Category(name, ()))
        if words.entries and (added := learned.get(name_key(name))):
            return Category(name, (*words.entries, *map(plain_entry, added)), words.language)
        return words

    return [category(field.category) for field in settings.board.fields]


@without_collector()
def round_phrases(referee: Referee, face: Face) -> list[Phrase]:
    answers: dict[str, dict[Form, frozenset[str]]] = defaultdict(dict)  # by language
    names: dict[str, None] = {}
    for cell, category in referee.open_fields.items():
        names |= dict.fromkeys(spoken_names(category))
        fields, own = answers[category.language], frozenset({category.name})
        for form, _ in referee.free_forms(cell, face):
            if (others := fields.setdefault(form, own)) is not own:
                fields[form] = others | own
    languages = sorted({category.language for category in referee.categories})
    return [
        *(
            Phrase(form.text, Role.ANSWER, form.sounds, tongue, fits)
            for tongue, fields in answers.items()
            for form, fits in fields.items()
        ),
        *(
            Phrase(text, Role.USED, language=tongue)
            for text in referee.used.spellings.values()
            if face.admits(text)
            for tongue in languages
        ),
        *(Phrase(name, Role.CHOICE) for name in names),
        *command_phrases(round_commands()),
    ]

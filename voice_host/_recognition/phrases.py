"""Commands on their way to a recogniser and back."""

from collections.abc import Iterable, Mapping

from voice_host._recognition.protocol import Phrase, Role
from voice_host._words import language
from voice_host._words.heard import Utterance, text_of
from voice_host._words.language import Meant


def command_phrases(wordings: Iterable[str]) -> list[Phrase]:
    """The wordings, with the linking words that may stand around them."""
    return [
        *(Phrase(wording, Role.COMMAND) for wording in wordings),
        *(Phrase(link, Role.LINK) for link in language.links()),
    ]


def spoken_meaning(utterance: Utterance, wordings: Mapping[str, Meant]) -> Meant | None:
    """What the utterance commands. A doubted word commands nothing."""
    sure = all(not word.doubtful or word.text in language.fillers() for word in utterance)
    return language.meaning(text_of(utterance), wordings) if sure else None

"""Cuts an utterance into answers, choices and talk, and looks each up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from voice_host._words import language
from voice_host._words.category import Category, bare_name
from voice_host._words.czech import key, split_words, without_accents
from voice_host._words.entry import Entry
from voice_host._words.grammar import base_forms, is_adjective, is_word
from voice_host._words.heard import HeardWord, Utterance, text_of
from voice_host._words.resolve import resolve
from voice_host._words.used import UsedWords
from voice_host._zahour.rules.board import Cell
from voice_host._zahour.rules.die import Face

IN_ENGLISH = " anglicky"  # ends the names of the language board's fields


@dataclass(frozen=True)
class Token:
    """A word or phrase, with all that is known of it before the listener looks at the lists."""

    text: str
    start: float
    end: float
    speaker: str | None
    speaker_unsure: bool = False
    doubtful: bool = False
    entries: Mapping[Cell, Entry] = field(default_factory=dict)  # by open field
    choice: frozenset[Cell] = frozenset()
    used: bool = False
    talk: bool = False  # it is no answer, though it may be a choice
    species: str = ""  # an entry with the unlisted adjective that followed it
    upheld: bool = False  # by the table
    number: int = 0  # in the order of hearing

    @property
    def identity(self) -> frozenset[str]:
        """Two tokens are the same word when these overlap."""
        if self.entries:
            return frozenset(entry.key for entry in self.entries.values())
        return frozenset((key(self.text), *base_forms(key(self.text))))


class Validator:
    def __init__(
        self,
        face: Face,
        open_fields: Mapping[Cell, Category],
        taken_fields: Mapping[Cell, Category],
        used: UsedWords,
    ) -> None:
        self._face = face
        self._open = open_fields
        self._taken = taken_fields
        self._used = used
        self._names: dict[str, frozenset[Cell]] = {}
        for cell, category in open_fields.items():
            for spoken in (*spoken_names(category), category.name):
                name = without_accents(key(spoken))
                self._names[name] = self._names.get(name, frozenset()) | {cell}
        self._commands = {key(wording) for wording in language.commands()}
        self._fillers = _also_unaccented(language.fillers())
        self._sentence_words = _also_unaccented(language.sentence_words())
        self._longest = max(
            *(c.longest for c in (*open_fields.values(), *taken_fields.values(), used.category)),
            *(phrase.count(" ") + 1 for phrase in (*self._names, *self._commands)),
        )

    def tokens(self, utterance: Utterance) -> list[Token]:
        words = [part for word in _without_false_starts(utterance) for part in _single_words(word)]
        tokens: list[Token] = []
        talkers: set[str | None] = set()
        maybe_talkers: set[str | None] = set()  # "krade maso" looks just like "kostka cukru"
        position = 0
        while position < len(words):
            phrase = self._phrase(words[position : position + self._longest])
            position += len(phrase)
            at_start = all(key(token.text) in self._fillers for token in tokens)
            token = self._token(phrase, at_start)
            if self._is_stray(token) and tokens and (longer := self._extended(tokens[-1], token)):
                if not longer.doubtful and not _is_term(tokens[-1], token):
                    maybe_talkers.add(token.speaker)
                tokens[-1] = longer
                continue
            if self._is_stray(token) or self._is_sentence_word(token):
                talkers.add(token.speaker)
            tokens.append(token)
        return [
            _buried(token)
            if token.speaker in talkers
            or (talkers and token.doubtful)
            or (token.entries and token.speaker in maybe_talkers)
            else token
            for token in tokens
        ]

    def _phrase(self, words: Sequence[HeardWord]) -> Utterance:
        """The longest known phrase that the words start with, else the first word."""
        for count in range(len(words), 1, -1):
            phrase = tuple(words[:count])
            one_voice = len({word.speaker for word in phrase if not word.speaker_unsure}) <= 1
            if one_voice and self._is_known(text_of(phrase)):
                return phrase
        return (words[0],)

    def _is_known(self, text: str) -> bool:
        return bool(
            key(text) in self._commands
            or without_accents(key(text)) in self._names
            or resolve(text, self._open)
            or resolve(text, self._taken)
            or self._used.holds(text, ())
        )

    def _token(self, phrase: Utterance, at_start: bool) -> Token:
        text = text_of(phrase)
        said = key(text)
        first = phrase[0]
        doubtful = any(word.doubtful for word in phrase)
        token = Token(
            text, first.start, phrase[-1].end, first.speaker, first.speaker_unsure, doubtful
        )
        if said in self._commands:
            return replace(token, talk=True)
        named = self._names.get(without_accents(said), frozenset())
        if at_start:
            # A doubted name can only lead to a vote of the table, never to a mistake.
            cells = (cell for cell in named if not (doubtful and self._open[cell].entries))
            token = replace(token, choice=frozenset(cells))
        if not self._face.admits(text):
            return replace(token, talk=True)
        if self._is_common(said):
            # Only as spelled: the base form of "jako" must not make it a yak.
            listed = said in language.fillers() or said in language.sentence_words()
            spellings = {n: c.exact if listed else c.unaccented for n, c in self._open.items()}
            entries = {cell: known[said] for cell, known in spellings.items() if said in known}
            if not entries:
                return replace(token, talk=True)
        else:
            entries = resolve(text, self._open)
        return replace(token, entries=entries, used=self._used.holds(text, entries.values()))

    def _is_common(self, said: str) -> bool:
        return said in self._fillers or said in self._sentence_words

    def _is_sentence_word(self, token: Token) -> bool:
        return token.talk and not token.choice and key(token.text) in self._sentence_words

    def _is_stray(self, token: Token) -> bool:
        """A word with the wrong letter that is no filler and no attempt at an answer."""
        return token.talk and not (self._is_common(key(token.text)) or self._is_known(token.text))

    def _extended(self, last: Token, stray: Token) -> Token | None:
        """The two as one answer that no lexicon holds: "špaček růžový", "Karlovo náměstí"."""
        if last.talk or last.choice or last.speaker != stray.speaker or " " in last.text:
            return None
        if (last.entries or last.used) and not is_adjective(key(stray.text)):
            return None
        if last.entries and not last.used:
            return replace(last, end=stray.end, species=f"{last.text} {stray.text}")
        return replace(
            last, text=f"{last.text} {stray.text}", end=stray.end, entries={}, used=False
        )


def _also_unaccented(words: frozenset[str]) -> frozenset[str]:
    return words.union(map(without_accents, words))


def _is_term(first: Token, second: Token) -> bool:
    """Whether two words can only be a name, or a noun with its adjective."""
    words = (key(first.text), key(second.text))
    return second.text[0].isupper() or any(is_adjective(w) or not is_word(w) for w in words)


def _buried(token: Token) -> Token:
    """As part of a sentence. A name at its start still chooses: "zvíře, prosím"."""
    choice = frozenset() if token.doubtful or token.entries else token.choice
    return replace(token, talk=True, choice=choice)


def spoken_names(category: Category) -> list[str]:
    """How a player may choose the field."""
    name = bare_name(category.name)
    return list(dict.fromkeys((name, name.removesuffix(IN_ENGLISH))))


def _without_false_starts(utterance: Utterance) -> Iterator[HeardWord]:
    """In "ve… veverka", the doubted "ve" is no word of a sentence."""
    for word, following in pairwise(utterance):
        start, whole = key(word.text), key(following.text)
        if not (word.doubtful and not following.doubtful and whole.startswith(start)):
            yield word
    yield from utterance[-1:]


def _single_words(word: HeardWord) -> Iterator[HeardWord]:
    parts = split_words(word.text)
    step = (word.end - word.start) / max(len(parts), 1)
    for n, part in enumerate(parts):
        start = word.start + n * step
        yield replace(word, text=part, start=start, end=start + step)

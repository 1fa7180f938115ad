"""Decides which words of an utterance were meant as answers.

What a player says about answering leaves them standing. A sentence about something else, a question
or a denial makes talk of them. In between they are doubted, so that the host asks the table.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from itertools import islice, pairwise

from voice_host._words.czech import key
from voice_host._words.grammar import is_plainly_nominative, is_word
from voice_host._words.talk import Kind, is_first_person, is_to_or_about_others
from voice_host._zahour.rules.slips import without_slips
from voice_host._zahour.rules.token import OFF_TOPIC, SAID, UNNOTICED, Token

_WORDY = (Kind.SMALL, Kind.HEDGE)
_MOST_STRAY = 2  # words about something else that leave room for doubt


class _Sense(IntEnum):
    ANSWER = 0
    UNSURE = 1
    TALK = 2


def understood(tokens: Sequence[Token]) -> list[Token]:
    result = list(tokens)
    anybody_talks = False
    for speaker in dict.fromkeys(token.speaker for token in tokens):
        places = [n for n, token in enumerate(tokens) if token.speaker == speaker]
        own = without_slips(_disambiguated([tokens[n] for n in places]))
        for place, token, sense in zip(places, own, _senses(own), strict=True):
            result[place] = _as_meant(token, sense)
            anybody_talks |= sense is _Sense.TALK
    if anybody_talks:  # the voice of a doubted word may be mistaken too
        return [_as_meant(t, _Sense.TALK) if t.doubtful and not t.talk else t for t in result]
    return result


def _as_meant(token: Token, sense: _Sense) -> Token:
    if sense is _Sense.TALK:
        return replace(token, talk=True, choice=frozenset())
    return replace(token, doubtful=True) if sense is _Sense.UNSURE and token.kind in SAID else token


def _disambiguated(tokens: list[Token]) -> list[Token]:
    """An entry that is also a filler or a field's name is what the other answers make of it."""
    plain = [t for t in tokens if t.kind is Kind.ANSWER and not t.named]
    bare = all(token.entries or token.kind in (Kind.FILLER, Kind.FIELD) for token in tokens)
    return [_in_company(token, plain, bare) for token in tokens]


def _in_company(token: Token, plain: Sequence[Token], bare: bool) -> Token:
    if not token.entries:
        return token
    belongs = any(token.fits & other.fits for other in plain)
    if named := token.named:
        obeyed = [other for other in plain if named & other.fits]
        if token.kind is Kind.ANSWER and obeyed and (not belongs or len(obeyed) > 1):
            return replace(token, choice=named, kind=Kind.FIELD, talk=True)
        if belongs and not obeyed:
            return replace(token, choice=frozenset(), kind=Kind.ANSWER)
        return token
    if token.kind is Kind.ANSWER or belongs or (bare and not any(t.entries for t in plain)):
        return replace(token, kind=Kind.ANSWER)
    return replace(token, entries={}, talk=True)


def _clauses(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    start = 0
    for place, (token, following) in enumerate(pairwise(tokens), 1):
        if token.is_divided_from(following):
            yield tokens[start:place]
            start = place
    yield tokens[start:]


def _senses(tokens: list[Token]) -> list[_Sense]:
    """One for each token. A clause shares its fate, and may drag the others along."""
    tokens = _in_context(tokens)
    answers = [token for token in tokens if token.kind is Kind.ANSWER]
    listed = max(Counter(cell for token in answers for cell in token.entries).values(), default=0)
    clauses = list(_clauses(tokens))
    own = [_own_sense(clause, listed, answers) for clause in clauses]
    senses: list[_Sense] = []
    shared = max(own)
    for place, clause in enumerate(clauses):
        if clause[0].is_one_of("starting over"):  # "lev už byl, tak losos a lín"
            shared = max(own[place:])
        dragged = shared is _Sense.TALK and own[place] is not shared
        senses += [_Sense.UNSURE if dragged and _has_list(clause) else shared] * len(clause)
    return senses


def _has_list(clause: Sequence[Token]) -> bool:
    return sum(bool(token.entries) for token in clause) > 1


def _in_context(tokens: list[Token]) -> list[Token]:
    """Settles the classes that depend on a word's place."""
    places = [n for n, token in enumerate(tokens) if token.kind is Kind.ANSWER]
    result = list(tokens)
    before: Token | None = None  # in the same clause, and like `after` no filler
    for place, token in enumerate(tokens):
        after = next((t for t in islice(tokens, place + 1, None) if t.kind not in UNNOTICED), None)
        if place and tokens[place - 1].is_divided_from(token):
            before = None
        is_last = bool(places) and place > places[-1]
        kind = token.kind
        if kind is Kind.TAG:
            kind = Kind.ASIDE if is_last else Kind.QUESTION
        elif kind is Kind.PREPOSITION:
            governs = after and after.kind in (Kind.ANSWER, Kind.ASTRAY, Kind.OTHER)
            kind = Kind.GOVERNING if governs and not token.mark else Kind.SMALL
        elif kind is Kind.COPULA:
            kind = _copula(token, before, after, is_last)
        elif kind is Kind.HEDGE and after and after.kind is Kind.FIELD:
            kind = Kind.SMALL
        elif kind is Kind.WEAK_CORRECTION and token.is_one_of("refusing") and not token.mark:
            if is_last and len(places) == 1:
                kind = Kind.DENIAL
            elif place == 0 and places[:1] == [1]:
                kind = Kind.HEDGE
        result[place] = replace(token, kind=kind)
        before = before if token.kind in UNNOTICED else token
    return result


def _copula(token: Token, before: Token | None, after: Token | None, is_last: bool) -> Kind:
    if before and before.kind is Kind.ANSWER:
        names_field = after and after.kind is Kind.FIELD and is_last
        is_tail = after and key(after.text) == "to"
        return Kind.SMALL if names_field or is_tail else Kind.GOVERNING
    asks = before is None and after and after.kind is Kind.ANSWER
    return Kind.QUESTION if asks else Kind.SMALL


def _own_sense(clause: Sequence[Token], listed: int, answers: Sequence[Token]) -> _Sense:
    """What a clause makes of the utterance. `listed` is the most answers that share a field."""
    kinds = [token.kind for token in clause]
    wordy = any(kind in _WORDY for kind in kinds)
    strays = [
        token
        for token in clause
        if token.kind in OFF_TOPIC
        or (token.kind is Kind.ASTRAY and wordy and not any(token.fits & a.fits for a in answers))
    ]
    if Kind.ANSWER not in kinds and Kind.FIELD not in kinds:
        return _of_remark(clause, strays, listed, answers)
    if not {Kind.DENIAL, Kind.QUESTION, Kind.GOVERNING}.isdisjoint(kinds):
        return _Sense.TALK
    if strays and (listed < 2 or len(strays) > _MOST_STRAY):
        garbled = len(strays) == 1 and strays[0].doubtful and not is_word(key(strays[0].text))
        sure = any(answer.entries and not answer.doubtful for answer in answers)
        return _Sense.UNSURE if garbled and sure else _Sense.TALK
    if strays and (len(strays) > 1 or not _stands_apart(clause, strays[0], answers)):
        return _Sense.TALK if Kind.VERB in kinds else _Sense.UNSURE
    if len(answers) == 1 and any(token.doubtful and token.kind is Kind.SMALL for token in clause):
        return _Sense.UNSURE if listed and not answers[0].doubtful else _Sense.TALK
    plain = all(kind in (*SAID, Kind.FILLER, Kind.ASIDE) for kind in kinds)
    offers = not plain and any(token.is_one_of("offering") for token in clause)
    suggests = Kind.ASIDE in kinds
    asks = "?" in clause[-1].mark and clause[-1].kind is Kind.ANSWER and not suggests
    return _Sense.UNSURE if asks or offers or Kind.HEDGE in kinds else _Sense.ANSWER


def _stands_apart(clause: Sequence[Token], stray: Token, answers: Sequence[Token]) -> bool:
    """Whether the answers are no part of a sentence with the word: "to risknu kapr a karas"."""
    if not all(answer.is_base_form for answer in answers):
        return False
    if stray.kind is not Kind.VERB:  # it may be a misheard aside
        joins = answers[0].start < stray.start < answers[-1].start and is_word(key(stray.text))
        return stray.doubtful and not joins and not any(token.kind in _WORDY for token in clause)
    place = clause.index(stray)
    has_object = any(token.is_one_of("pointing") for token in clause[max(place - 2, 0) : place])
    nominative = any(is_plainly_nominative(key(answer.answer)) for answer in answers)
    return is_first_person(key(stray.text)) and (nominative or has_object)


def _of_remark(
    clause: Sequence[Token], strays: Sequence[Token], listed: int, answers: Sequence[Token]
) -> _Sense:
    """What a clause with no answer of its own makes of those around it."""
    kinds = [token.kind for token in clause]
    leads = bool(answers) and clause[0].start < answers[0].start
    trails = bool(answers) and clause[0].start > answers[-1].start
    if Kind.DENIAL in kinds:
        return _Sense.UNSURE if not trails and listed > 1 else _Sense.TALK
    if not strays:
        wonders = Kind.QUESTION in kinds or Kind.HEDGE in kinds
        return _Sense.UNSURE if wonders and trails else _Sense.ANSWER
    if listed < 2:
        return _Sense.TALK
    about_them = trails and any(token.is_one_of("pointing") for token in clause)
    verbs = (key(token.text) for token in strays if token.kind is Kind.VERB)
    asks = (leads and Kind.QUESTION in kinds) or any(map(is_to_or_about_others, verbs))
    bare = all(answer.is_base_form for answer in answers)
    exclaims = len(strays) <= _MOST_STRAY and bare and not (about_them or asks)
    return _Sense.ANSWER if exclaims else _Sense.UNSURE

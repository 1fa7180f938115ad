"""Decides which words of an utterance were meant as answers.

What a player says about answering leaves them standing. A sentence about something else, a question
or a denial makes talk of them. In between they are doubted, so that the host asks the table.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from itertools import pairwise

from voice_host._words.czech import key, without_accents
from voice_host._words.talk import Kind
from voice_host._zahour.rules.token import OFF_TOPIC, SAID, Token

_ADDING = ("a", "i", "taky", "také", "ještě", "eště", "plus", "pak", "potom")
_STARTING_OVER = ("tak", "takže", "ale", "teda")
_POINTING = ("to", "ty", "ten", "ta", "tu", "tam", "těch", "toho", "tohle", "ti")
_NO = ("ne", "né")
_UNNOTICED = (Kind.FILLER, Kind.WEAK_CORRECTION)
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
        own = _with_retractions(_without_stumbles(_disambiguated([tokens[n] for n in places])))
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


def _dropped(token: Token) -> Token:
    """Never said."""
    return replace(token, talk=True, kind=Kind.FILLER, choice=frozenset())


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


def _without_stumbles(tokens: list[Token]) -> list[Token]:
    """A false start is the beginning of a word that follows: "ka, ka, kapr"."""
    result = list(tokens)
    whole: Token | None = None
    for place in reversed(range(len(tokens))):
        token = tokens[place]
        if whole and _is_false_start(token, whole, tokens[:place]):
            result[place] = _dropped(token)
        elif token.kind not in _UNNOTICED:
            whole = token if token.kind in SAID else None
    return result


def _is_false_start(token: Token, whole: Token, earlier: Sequence[Token]) -> bool:
    start, word = (without_accents(key(each.text)) for each in (token, whole))
    if start == word or not word.startswith(start) or word[len(start)] == " ":
        return False
    broken_off = token.mark.startswith(("-", "…", ".."))
    listed = any(token.fits & other.fits for other in (whole, *earlier))
    return broken_off or not (listed or token.choice or token.kind in _UNNOTICED)


def _with_retractions(tokens: list[Token]) -> list[Token]:
    """Drops each word that is taken back, with what was said about it."""
    result = list(tokens)
    said = [n for n, token in enumerate(tokens) if token.kind in (*SAID, Kind.OTHER)]
    for place in said:
        later = [n for n in said if n > place and tokens[n].kind is Kind.ANSWER]
        names = [n for n in said if n > place and tokens[n].kind is Kind.FIELD]
        if tokens[place].kind is Kind.FIELD and names:
            later = sorted(later + names)
        stop = later[0] if later else len(tokens)
        withdrawn = _takes_back(tokens[place:stop], bool(later)) or _is_mended(tokens, place, stop)
        if withdrawn and result[place] is tokens[place]:
            named = tokens[place].kind is Kind.FIELD
            if not named or (later and tokens[stop].kind is Kind.FIELD):
                result[place:stop] = map(_dropped, tokens[place:stop])
    return result


def _takes_back(stretch: Sequence[Token], replaced: bool) -> bool:
    """Whether the words between an answer and the next one withdraw it."""
    word, *rest = stretch
    opening = _until_said(rest)
    kinds = [token.kind for token in opening]
    if Kind.CORRECTION in kinds:
        return True
    if not replaced or not opening:
        return False
    texts = [key(token.text) for token in opening]
    if Kind.DENIAL in kinds:
        return word.is_divided_from(opening[0]) or texts[0] in _NO
    if Kind.WEAK_CORRECTION not in kinds:
        return False
    before = texts[: kinds.index(Kind.WEAK_CORRECTION)]
    refused = any(text in _NO for text in texts)
    return not set(before if refused else texts).intersection(_ADDING)


def _is_mended(tokens: Sequence[Token], place: int, stop: int) -> bool:
    """Whatever she exclaims between a word that misfits her list and one that fits mends it."""
    word, between = tokens[place], tokens[place + 1 : stop]
    if stop == len(tokens) or not word.entries or all(t.kind is Kind.FILLER for t in between):
        return False
    fields = tokens[stop].fits - word.fits
    adds = any(key(token.text) in _ADDING for token in between)
    fitting = any(token.entries and token.fits & fields for token in tokens[:place])
    exclaims = word.is_divided_from(between[0]) or all(token.is_aside for token in between)
    return fitting and exclaims and not adds and word.fits.isdisjoint(tokens[stop].fits)


def _until_said(tokens: Sequence[Token]) -> Sequence[Token]:
    stops = (n for n, token in enumerate(tokens) if token.kind in (*SAID, *OFF_TOPIC))
    return tokens[: next(stops, len(tokens))]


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
    listed = max(
        (sum(cell in a.entries for a in answers) for t in answers for cell in t.entries), default=0
    )
    clauses = list(_clauses(tokens))
    own = [_own_sense(clause, listed, answers) for clause in clauses]
    senses: list[_Sense] = []
    for place, clause in enumerate(clauses):
        afresh = key(clause[0].text) in _STARTING_OVER and place > 0
        ahead = [n for n in range(place + 1) if key(clauses[n][0].text) in _STARTING_OVER]
        first = ahead[-1] if ahead and (afresh or listed > 1) else 0
        sense = max(own[first:])
        if sense is _Sense.TALK and own[place] is not sense and _has_list(clause):
            sense = _Sense.UNSURE
        senses += [sense] * len(clause)
    return senses


def _has_list(clause: Sequence[Token]) -> bool:
    return sum(bool(token.entries) for token in clause) > 1


def _in_context(tokens: list[Token]) -> list[Token]:
    """Settles the classes that depend on a word's place."""
    places = [n for n, token in enumerate(tokens) if token.kind is Kind.ANSWER]
    noticed = [n for n, token in enumerate(tokens) if token.kind not in _UNNOTICED]
    result = list(tokens)
    for place, token in enumerate(tokens):
        before = next((tokens[n] for n in reversed(noticed) if n < place), None)
        after = next((tokens[n] for n in noticed if n > place), None)
        if before and any(
            a.is_divided_from(b) for a, b in pairwise(tokens[tokens.index(before) : place + 1])
        ):
            before = None
        is_last = bool(places) and place > places[-1]
        kind = token.kind
        if kind is Kind.TAG:
            kind = Kind.ASIDE if is_last else Kind.QUESTION
        elif kind is Kind.PREPOSITION:
            governs = after and after.kind in (Kind.ANSWER, Kind.ASTRAY, Kind.OTHER)
            kind = Kind.VERB if governs and not token.mark else Kind.SMALL
        elif kind is Kind.COPULA:
            kind = _copula(token, before, after, is_last)
        elif kind is Kind.HEDGE and after and after.kind is Kind.FIELD:
            kind = Kind.SMALL
        elif kind is Kind.WEAK_CORRECTION and key(token.text) in _NO and is_last:
            kind = kind if len(places) > 1 or "?" in token.mark else Kind.DENIAL
        result[place] = replace(token, kind=kind)
    return result


def _copula(token: Token, before: Token | None, after: Token | None, is_last: bool) -> Kind:
    if before and before.kind is Kind.ANSWER:
        names_field = after and after.kind is Kind.FIELD and is_last and key(token.text) != "je"
        is_tail = after and key(after.text) == "to"
        return Kind.SMALL if names_field or is_tail else Kind.VERB
    asks = before is None and after and after.kind is Kind.ANSWER
    return Kind.QUESTION if asks else Kind.SMALL


def _own_sense(clause: Sequence[Token], listed: int, answers: Sequence[Token]) -> _Sense:
    """What a clause makes of the utterance. `listed` is the most answers that share a field."""
    kinds = [token.kind for token in clause]
    wordy = Kind.SMALL in kinds or Kind.HEDGE in kinds
    strays = [
        token
        for token in clause
        if token.kind in OFF_TOPIC
        or (token.kind is Kind.ASTRAY and wordy and not any(token.fits & a.fits for a in answers))
    ]
    if Kind.ANSWER not in kinds and Kind.FIELD not in kinds:
        return _of_remark(clause, strays, listed, answers)
    if Kind.DENIAL in kinds or Kind.QUESTION in kinds or Kind.VERB in kinds:
        return _Sense.TALK
    if strays:
        if listed < 2 or len(strays) > _MOST_STRAY:
            return _Sense.TALK
        # Two sure answers of one field outweigh a word that may be a misheard aside.
        misheard = len(strays) == 1 and strays[0].doubtful and not wordy
        return _Sense.ANSWER if misheard else _Sense.UNSURE
    if len(answers) == 1 and any(token.doubtful and token.kind is Kind.SMALL for token in clause):
        return _Sense.UNSURE if listed and not answers[0].doubtful else _Sense.TALK
    suggests = Kind.ASIDE in kinds
    asks = "?" in clause[-1].mark and clause[-1].kind is Kind.ANSWER and not suggests
    offers = wordy and any(key(token.text) == "nebo" for token in clause)
    return _Sense.UNSURE if asks or offers or Kind.HEDGE in kinds else _Sense.ANSWER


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
    about_them = trails and any(key(token.text) in _POINTING for token in clause)
    asks = leads and Kind.QUESTION in kinds
    bare = all(answer.is_base_form for answer in answers)
    exclaims = len(strays) <= _MOST_STRAY and bare and not (about_them or asks)
    return _Sense.ANSWER if exclaims else _Sense.UNSURE

"""The round's questions to the table, in words and buttons."""

from collections.abc import Callable

from voice_host._host import question as asking
from voice_host._host.actions import Choice
from voice_host._host.host import Host
from voice_host._host.question import Option, Reply
from voice_host._words import language
from voice_host._words.czech import ALPHABET, joined
from voice_host._zahour.play.narration import field_name
from voice_host._zahour.rules.die import SMILEY, Face
from voice_host._zahour.rules.progress import NO, YES, Ask, Question
from voice_host._zahour.rules.referee import Referee
from voice_host._zahour.rules.state import State


def question_scene(
    host: Host, referee: Referee, question: Question, then: Callable[[str], None]
) -> asking.Question:
    """`then` gets the reply as the round's rulings hold it."""
    state = referee.state
    seconds = state.settings.timing.reply
    if question.kind is Ask.VOTE:
        text = _vote_text(host, state, question)
        return asking.confirmation(host, text, lambda sure: then(YES if sure else NO), seconds)

    def named(reply: Reply) -> None:
        then(reply.value if reply else "")

    people = [player for player in state.players if player.people]
    options = [Option(Choice("whose", p.name), p.name, (p.name, *p.members)) for p in people]
    return asking.Question(host, host.lines("ask_whose"), options, named, seconds)


def _vote_text(host: Host, state: State, question: Question) -> str:
    words = joined([word.text for word in question.words])
    if all(word.doubtful and word.entries for word in question.words):
        return host.lines("ask_heard", words=words)
    if len(question.cells) == 1:
        return host.lines("ask_for_field", field=field_name(state, question.cells[0]), words=words)
    return host.lines("ask_word" if len(question.words) == 1 else "ask_words", words=words)


def field_text(host: Host, referee: Referee, question: Question) -> str:
    names = dict.fromkeys(field_name(referee.state, cell) for cell in question.cells)
    return host.lines("ask_field", fields=joined(list(names), "nebo"))


def field_options(referee: Referee, question: Question) -> list[Option]:
    return [Option(Choice("field", str(c)), field_name(referee.state, c)) for c in question.cells]


def letter_options(faces: list[Face], typed: bool) -> list[Option]:
    """Every letter, and every two: the boxed die pairs them otherwise than ours."""
    options = [Option(Choice("letter", SMILEY), "☺", ("smajlík", "smajlíka", "jakékoli písmeno"))]
    for letter in ALPHABET:
        name, example = language.letter_name(letter), language.letter_example(letter)
        wordings = (name, f"písmeno {name}", f"{name} jako {example}", str(example))
        options.append(Option(Choice("letter", letter), letter, (*wordings, *[letter] * typed)))
    pairs = [(a, b) for position, a in enumerate(ALPHABET) for b in ALPHABET[position + 1 :]]
    for letters in dict.fromkeys([*pairs, *(f.letters for f in faces if len(f.letters) > 1)]):
        names = [language.letter_name(letter) for letter in letters]
        face = " ".join(letters)
        said = (" ".join(names), " nebo ".join(names), *[face] * typed)
        options.append(Option(Choice("letter", face), "", said))
    return options

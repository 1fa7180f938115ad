"""Puts the listener's questions to the table."""

import math
from collections.abc import Callable

from voice_host._host.host import Host, Option, command
from voice_host._host.inbox import Action
from voice_host._words import language
from voice_host._words.czech import ALPHABET, joined
from voice_host._words.field_names import spoken_names
from voice_host._zahour.play.narration import called, field_name
from voice_host._zahour.rules.die import SMILEY, Face
from voice_host._zahour.rules.progress import NO, YES, Ask, Question
from voice_host._zahour.rules.referee import Referee
from voice_host._zahour.rules.scoring import best_field
from voice_host._zahour.rules.state import State

Handler = Callable[[Action], bool]

WHILE_WAITING = ("undo", "objection", "score", "free", "help", "end")  # paused, or for the die


def ask(host: Host, referee: Referee, question: Question, handle: Handler) -> str:
    state = referee.state
    if question.kind is Ask.WHOSE:
        return ask_whose(host, state, handle) or ""
    if question.kind is Ask.FIELD:
        names = list(dict.fromkeys(field_name(state, cell) for cell in question.cells))
        text = host.lines("ask_field", fields=joined(names, "nebo"))
        options = _field_options(referee, question)
        reply = host.ask(text, options, state.settings.timing.choice, handle, handles_pause=True)
        return reply.value if reply else ""
    options = [command("yes", "Ano"), command("no", "Ne")]
    text = _vote_text(host, state, question)
    reply = host.ask(text, options, state.settings.timing.reply, handle, handles_pause=True)
    return YES if reply and reply.name == "yes" else NO


def _vote_text(host: Host, state: State, question: Question) -> str:
    words = joined([word.text for word in question.words])
    if all(word.doubtful and word.entries for word in question.words):
        return host.lines("ask_heard", words=words)
    if len(question.cells) == 1:
        return host.lines("ask_for_field", field=field_name(state, question.cells[0]), words=words)
    return host.lines("ask_word" if len(question.words) == 1 else "ask_words", words=words)


def _field_options(referee: Referee, question: Question) -> list[Option]:
    state, options = referee.state, []
    for cell in question.cells:
        name = field_name(state, cell)
        alike = [other for other in question.cells if field_name(state, other) == name]
        best = best_field(state.settings.board, question.player or "", state.owners, alike)
        wordings = spoken_names(referee.categories[cell].name) if cell == best else []
        options.append(Option("field", name, str(cell), tuple(wordings)))
    return options


def ask_whose(host: Host, state: State, handle: Handler | None = None) -> str | None:
    options = [Option("whose", p.name, p.name, (p.name, *p.members)) for p in state.players]
    text, seconds = host.lines("ask_whose"), state.settings.timing.reply
    reply = host.ask(text, options, seconds, handle, handles_pause=bool(handle))
    return reply.value if reply else None


def wait_for_die(host: Host, state: State, options: list[Option], handle: Handler) -> Action | None:
    """None if the table did something else."""
    line = "ask_letter" if state.settings.die == "own" else "ask_roll"
    text = host.lines(line, name=called(state, state.on_turn.name))
    options = [*options, *map(command, WHILE_WAITING)]
    reply = host.ask(text, options, math.inf, handle, handles_pause=True)
    if reply and reply.name in WHILE_WAITING:
        host.attempt(handle, reply)
        return None
    return reply


def letter_options(faces: list[Face], typed: bool) -> list[Option]:
    """Every letter, and every two: the boxed die pairs them otherwise than ours."""
    options = [Option("letter", "☺", SMILEY, ("smajlík", "smajlíka", "jakékoli písmeno"))]
    for letter in ALPHABET:
        name, example = language.letter_name(letter), language.letter_example(letter)
        wordings = (name, f"písmeno {name}", f"{name} jako {example}", str(example))
        options.append(Option("letter", letter, letter, (*wordings, *[letter] * typed)))
    pairs = [(a, b) for position, a in enumerate(ALPHABET) for b in ALPHABET[position + 1 :]]
    for letters in dict.fromkeys([*pairs, *(f.letters for f in faces if len(f.letters) > 1)]):
        names = [language.letter_name(letter) for letter in letters]
        face = " ".join(letters)
        said = (" ".join(names), " nebo ".join(names), *[face] * typed)
        options.append(Option("letter", "", face, said))
    return options

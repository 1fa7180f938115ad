"""Words as they reach the referee, from a recogniser, a keyboard or a script."""

from dataclasses import dataclass


@dataclass(frozen=True)
class HeardWord:
    text: str  # one word, or a whole phrase of the vocabulary
    start: float
    end: float
    speaker: str | None = None  # the best guess; None when no voices are enrolled
    doubtful: bool = False  # may be misheard: the table can be asked, but it is never a mistake
    speaker_unsure: bool = False


Utterance = tuple[HeardWord, ...]  # words with no long pause between them


def spread(text: str, start: float, end: float, speaker: str | None) -> Utterance:
    """Written words, sharing the time evenly."""
    words = text.split()
    step = (end - start) / max(len(words), 1)
    return tuple(
        HeardWord(word, start + n * step, start + (n + 1) * step, speaker)
        for n, word in enumerate(words)
    )


def text_of(utterance: Utterance) -> str:
    return " ".join(word.text for word in utterance)


def heard_until(utterances: list[Utterance], settled: float) -> float:
    """A recogniser's utterances come in order, so nothing is missing before the last word."""
    return max([settled, *(utterance[-1].start for utterance in utterances)])

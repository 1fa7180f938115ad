"""What the decoder is told before each transcript."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from voice_host._audio.sound import RATE
from voice_host._recognition.whisper.model import Encoded, Floats, Model
from voice_host._words.czech import split_words

# Earlier text, which makes it expect words outside a sentence. A list of examples would be echoed.
_EARLIER = {
    "cs": " Hrajeme slovní hru. Každý řekne několik českých slov.",
    "en": " We are playing a word game. Everyone says a few English words.",
}
LANGUAGES = tuple(_EARLIER)


@dataclass(frozen=True)
class Prompt:
    cache: dict[str, Floats]  # of the earlier text, decoded once over silence
    length: int  # of the cache
    tokens: tuple[int, ...]  # that follow it
    silence: Encoded
    silent_cache: dict[str, Floats]  # with all but the last of the tokens too


def prompt_for(model: Model, language: str) -> Prompt:
    earlier = [model.special["previous"], *_tokens(model, _EARLIER[language].encode())]
    silence = model.encode(np.zeros(RATE // 4, np.float32))
    paths = [range(n + 1) for n in range(len(earlier))]
    *_, cache = model.decode(silence, model.empty_cache, earlier, paths)
    names = ("start", language, "transcribe", "no_timestamps")
    tokens = [model.special[name] for name in names]
    paths = [range(len(earlier) + n + 1) for n in range(len(tokens) - 1)]
    *_, silent_cache = model.decode(silence, cache, tokens[:-1], paths)
    return Prompt(cache, len(earlier), tuple(tokens), silence, silent_cache)


def priors(model: Model, prompt: Prompt, texts: Sequence[tuple[int, ...]]) -> list[list[float]]:
    """The log-probability of each token when nothing is heard, which is the decoder's own bias."""
    known = prompt.length + len(prompt.tokens) - 1
    paths: dict[tuple[int, ...], tuple[int, ...]] = {(): tuple(range(known + 1))}
    for text in texts:
        for n in range(1, len(text)):
            paths.setdefault(text[:n], (*paths[text[: n - 1]], known + len(paths)))
    tokens = [begun[-1] if begun else prompt.tokens[-1] for begun in paths]
    scores, *_ = model.decode(prompt.silence, prompt.silent_cache, tokens, list(paths.values()))
    return [
        [float(scores[paths[text[:n]][-1] - known, token]) for n, token in enumerate(text)]
        for text in texts
    ]


def is_echo(words: Sequence[str]) -> bool:
    """Whether a transcript repeats the earlier text, as it may when the sound has no words."""
    earlier = split_words(_EARLIER["cs"].lower())
    return set(words) <= set(earlier) or bool(set(pairwise(words)) & set(pairwise(earlier)))


def _tokens(model: Model, text: bytes) -> list[int]:
    token_of = {spelling: token for token, spelling in enumerate(model.spellings)}
    tokens = []
    while text:
        length = max(n for n in range(1, len(text) + 1) if text[:n] in token_of)
        tokens.append(token_of[text[:length]])
        text = text[length:]
    return tokens

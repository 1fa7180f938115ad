"""How many rounds are right with no help from the table, for real voices in measured rooms.

    python benchmarks/rooms.py CLIPS [SCENE...] [--engine NAME] [--rounds N] [--tuning] [--verbose]

docs/hearing.md describes the scenes and the folder of clips. It needs the `benchmark` extra.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from clips import LEVEL, Clip, read_clips
from seats import CLEAN, Person, recorded, whole_sounds
from table import Table

from voice_host._audio.sound import RATE, Samples
from voice_host._recognition.engines import load_recogniser
from voice_host._recognition.protocol import Recogniser
from voice_host._recognition.voiceprints import frame_levels
from voice_host._words.czech import first_letter, key

EVERYDAY_DIGITS = {"sedm": "sedum", "osm": "osum", "čtyři": "štyři"}
CHILDS_PITCH = 280


class Round(NamedTuple):
    table: Table
    sound: Samples
    letters: str
    winning: Sequence[str] = ()  # none where no word may win a one-word game


class Scenes:
    """Every second speaker of digits and the last third of the rooms took no part in tuning."""

    def __init__(self, folder: Path, tuning: bool) -> None:
        self.random = Random(0)
        self._digits, depths = defaultdict(list), defaultdict(list)
        for (_, whole), clip in zip(
            whole_sounds(folder, "digit"), read_clips(folder, "digit"), strict=True
        ):
            self._digits[clip.speaker].append((clip, whole))
            depths[clip.speaker].append(np.ptp(np.percentile(frame_levels(whole), [20, 100])))
        self._speakers = sorted(self._digits)[not tuning :: 2]
        self._clean = [name for name in self._speakers if np.median(depths[name]) >= CLEAN]
        rooms = whole_sounds(folder, "room")
        houses = sorted({row["speaker"] for row, _ in rooms})
        held_out = houses[len(houses) * 2 // 3 :]
        self._seats = [np.pad(s, (16, 0)) for r, s in rooms if (r["speaker"] in held_out) != tuning]
        self._noises = [sound for _, sound in whole_sounds(folder, "noise")]
        self._laughs, self._talk = read_clips(folder, "laughter"), read_clips(folder, "talk")
        self._standard = Table()
        self._nouns = self._standard.lists(read_clips(folder, "answer"))
        texts = sorted({clip.text for own in self._digits.values() for clip, _ in own})
        entries = [f"{t} [{EVERYDAY_DIGITS[t]}]" if t in EVERYDAY_DIGITS else t for t in texts]
        self._with_digits = self._standard.with_first_field("číslovka", entries)

    def all(self) -> dict[str, Callable[[], Round]]:
        return {
            "room": lambda: self._list(self._standard, self.random.choice(self._nouns)),
            "party": lambda: self._noisy(self.all()["room"]()),
            "laughter": self._laughter,
            "own-microphone": self._own_microphone,
            "many-voices": lambda: self._list(self._with_digits, self._two_digits()),
            "children": self._children,
            "unknown": self._unknown,
            "nobody": self._nobody,
        }

    def _person(self, clips: Sequence[Clip] = ()) -> Person:
        return Person("", [], list(clips), self.random.choice(self._seats))

    def _in_turn(self, clips: Sequence[Clip]) -> list[tuple[float, Samples]]:
        person, at, parts = self._person(), 1.5, []
        for clip in clips:
            parts.append((at, person.says(clip)))
            at += len(clip.sound) / RATE + self.random.uniform(0.1, 1.5)
        return parts

    def _list(self, table: Table, clips: Sequence[Clip], sound: Samples | None = None) -> Round:
        letters = " ".join(sorted({first_letter(clip.text) for clip in clips}))
        sound = recorded(self._in_turn(clips)) if sound is None else sound
        return Round(table, sound, letters, [clip.text for clip in clips])

    def _recordings(self, speakers: Sequence[str]) -> list[tuple[Clip, Samples]]:
        own = self._digits[self.random.choice(speakers)]
        first = self.random.choice(own)
        return [first, self.random.choice([each for each in own if each[0].text != first[0].text])]

    def _two_digits(self) -> list[Clip]:
        return [clip for clip, _ in self._recordings(self._clean)]

    def _noisy(self, round_: Round) -> Round:
        noise = self.random.choice(self._noises)
        noise = np.resize(np.roll(noise, self.random.randrange(len(noise))), len(round_.sound))
        return round_._replace(sound=round_.sound + noise * LEVEL * 10 ** (-15 / 20) / noise.std())

    def _laughter(self) -> Round:
        clips = self.random.choice(self._nouns)
        parts = self._in_turn(clips)
        laugh = self._person().says(self.random.choice(self._laughs), quieter=6)
        parts.append((self.random.uniform(parts[0][0], parts[1][0]), laugh))
        return self._list(self._standard, clips, recorded(parts))

    def _own_microphone(self) -> Round:
        """Whole recordings, with their own hum and hiss before them."""
        clips, sounds = zip(*self._recordings(self._speakers), strict=True)
        tenths = sounds[0][: len(sounds[0]) // 1600 * 1600].reshape(-1, 1600)
        still = np.pad(tenths[tenths.std(axis=1).argmin()], (0, RATE), "symmetric")
        sound = np.concatenate([still, *sounds, still])
        return self._list(self._with_digits, clips, sound - sound.mean())

    def _children(self) -> Round:
        child = self._person(self._two_digits()).as_child(CHILDS_PITCH)
        return self._list(self._with_digits, child.answers)

    def _unknown(self) -> Round:
        return self._list(self._standard, self._two_digits()[:1])._replace(winning=())

    def _nobody(self) -> Round:
        clips = [*self.random.choices(self._laughs, k=2), self.random.choice(self._talk)]
        self.random.shuffle(clips)
        sound = recorded(self._in_turn(clips))
        return self._noisy(Round(self._standard, sound, self.random.choice("ABHKMNOPST")))


def play(round_: Round, recogniser: Recogniser, verbose: bool) -> Counter[str]:
    table, sound, letters, winning = round_
    played = table.replay(recogniser, sound.clip(-1, 1), letters, len(winning) or 1)
    said = [{key(text), *table.entries(text).values()} for text in winning]
    won = [entry.key for award in played.change.outcome.awards for entry in award.entries]
    is_right = len(won) == len(said) and all(map(set.__contains__, said, won))
    if verbose and not is_right:
        heard = ", ".join(token.text + "?" * token.doubtful for token, _ in played.heard)
        print(f"    {', '.join(winning)} -> {heard}", flush=True)
    counts = Counter(right=is_right, wrong=bool(won) and not is_right, words=len(said))
    counts["questions"] = len(played.questions)
    for token, _ in played.heard:
        if table.entries(token.text) and not token.talk:
            was_said = any(token.identity & each for each in said)
            counts["doubted" if token.doubtful else "accepted", was_said] += 1
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clips", type=Path)
    parser.add_argument("scenes", nargs="*", metavar="SCENE")
    parser.add_argument("--engine")
    parser.add_argument("--rounds", type=int, default=50)
    parser.add_argument("--tuning", action="store_true", help="the speakers and rooms for tuning")
    parser.add_argument("--verbose", action="store_true", help="show each miss")
    options = parser.parse_intermixed_args()
    scenes = Scenes(options.clips, options.tuning)
    if set(options.scenes) - set(scenes.all()):
        parser.error(f"the scenes are: {', '.join(scenes.all())}")
    recogniser = load_recogniser(options.engine)
    for name in options.scenes or scenes.all():
        scenes.random.seed(name)
        rounds = (scenes.all()[name]() for _ in range(options.rounds))
        counts = sum((play(each, recogniser, options.verbose) for each in rounds), Counter())
        right, wrong = (counts[kind] / options.rounds for kind in ("right", "wrong"))
        sureness = ", ".join(
            f"{kind} {counts[kind, True]} said and {counts[kind, False]} not"
            for kind in ("accepted", "doubted")
        )
        print(
            f"{name:14} right {right:4.0%}, wrong {wrong:3.0%}, {counts['questions']} questions "
            f"for {counts['words']} right words; entries {sureness}",
            flush=True,
        )


if __name__ == "__main__":
    main()

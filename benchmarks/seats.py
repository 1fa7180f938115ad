"""People who each said the ten digits, seated in measured rooms."""

import argparse
import csv
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from clips import LEVEL, Clip, read_clips, silence
from scipy.signal import fftconvolve

from voice_host._audio.files import read_sound
from voice_host._audio.sound import RATE, Samples

ENROLLED_WORDS = 7  # as many as a player says in a game
FRAME = RATE // 100
CLEAN = 40  # decibels from a recording's floor to its peak


@dataclass(frozen=True, eq=False)
class Person:
    name: str
    enrolment: list[Clip]
    answers: list[Clip]  # other words than she enrols with
    seat: Samples  # an impulse response

    def says(self, clip: Clip, quieter: float = 0.0) -> Samples:
        sound = fftconvolve(clip.sound, self.seat[np.abs(self.seat).argmax() - 16 :])
        return sound * LEVEL * 10 ** (-quieter / 20) / sound[: len(clip.sound)].std()

    def as_child(self, pitch: float) -> "Person":
        """Praat moves her pitch there, and raises her formants by a quarter."""
        from parselmouth import Sound, praat

        def raised(clip: Clip) -> Clip:
            padded = Sound(np.pad(clip.sound, 800), RATE)
            sound = praat.call(padded, "Change gender", 75, 500, 1.25, pitch, 1, 1)
            return replace(clip, sound=sound.values[0][800:-800])

        enrolment, answers = (list(map(raised, own)) for own in (self.enrolment, self.answers))
        return replace(self, enrolment=enrolment, answers=answers)


def whole_sounds(folder: Path, kind: str) -> list[tuple[dict[str, str], Samples]]:
    with (folder / "index.tsv").open(encoding="utf-8") as index:
        rows = [row for row in csv.DictReader(index, delimiter="\t") if row["kind"] == kind]
    return [(row, read_sound(folder / row["path"])) for row in rows]


def seated(folder: Path, room: str, skipped: int) -> list[Person]:
    """Leaves out those whose recordings are noisy, as they would bring their own room along."""
    seats = [np.pad(s, (16, 0)) for row, s in whole_sounds(folder, "room") if room in row["path"]]
    depths, clips = defaultdict(list), defaultdict(list)
    for (_, sound), clip in zip(
        whole_sounds(folder, "digit"), read_clips(folder, "digit"), strict=True
    ):
        frames = (sound - sound.mean())[: len(sound) - len(sound) % FRAME].reshape(-1, FRAME)
        levels = 10 * np.log10((frames**2).mean(axis=1) + 1e-12)
        depths[clip.speaker].append(levels.max() - np.percentile(levels, 20))
        clips[clip.speaker].append(clip)
    clean = [name for name in clips if np.mean(np.array(depths[name]) >= CLEAN) >= 0.9][skipped:]
    if not seats or len(clean) < 6:
        raise SystemExit("It takes a room, and the digits of six people or more.")
    people = []
    for n, name in enumerate(clean):
        first, answers = clips[name][: len(clips[name]) // 2], clips[name][len(clips[name]) // 2 :]
        enrolment = (first[::2] + first[1::2])[:ENROLLED_WORDS]
        people.append(Person(name, enrolment, answers, seats[n % len(seats)]))
    return people


def recorded(parts: Sequence[tuple[float, Samples]]) -> Samples:
    """Each part from its second on, with a microphone's hiss 35 dB under."""
    sound = silence(max(at + len(part) / RATE for at, part in parts) + 1)
    for at, part in parts:
        sound[round(at * RATE) :][: len(part)] += part
    hiss = np.random.default_rng(len(sound)).normal(0, LEVEL / 56, len(sound))
    return (sound + hiss).astype(np.float32)


def enrolment_of(person: Person) -> Samples:
    return recorded([(1 + 0.8 * n, person.says(clip)) for n, clip in enumerate(person.enrolment)])


def parsed(parser: argparse.ArgumentParser, scenes: Sequence[str]) -> argparse.Namespace:
    """With the arguments that choose the scenes, the people and the room."""
    parser.add_argument("clips", type=Path)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=", ".join(scenes))
    parser.add_argument("--room", default="college", help="a part of the rooms' file names")
    parser.add_argument("--skip", type=int, default=10, help="people who served for tuning")
    options = parser.parse_args()
    if unknown := set(options.scenes) - set(scenes):
        parser.error(f"no such scene: {', '.join(unknown)}")
    return options

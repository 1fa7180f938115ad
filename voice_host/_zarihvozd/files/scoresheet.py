"""`voice-host zarihvozd score` and `cards`, for people who play with the box."""

import argparse
import json
import sys
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from voice_host._base.textfile import read_text
from voice_host._host.phrasing import points_text
from voice_host._zarihvozd.files.box import DECK_NAMES, load_box
from voice_host._zarihvozd.files.sheet import TypedForest, read_forests
from voice_host._zarihvozd.rules.forest import DECKS, SIZES
from voice_host._zarihvozd.rules.grid import Grid
from voice_host._zarihvozd.rules.state import score
from voice_host._zarihvozd.rules.tracing import credits_of
from voice_host._zarihvozd.rules.wishes import Wish


def print_scores(options: argparse.Namespace) -> None:
    box = load_box(options.box)
    cards = {deck: cards[0] for deck, cards in box.decks.items()} | box.chosen(options.wish)
    wishes = tuple(card.wish for card in cards.values())
    labels = [f"{DECK_NAMES[wish.deck]} ({wish.name})" for wish in wishes] + ["plný les"]
    forests, doubts = read_forests(read_text(options.file), str(options.file), options.round)
    for doubt in doubts:
        print(doubt, file=sys.stderr)
    totals: dict[str, int] = {}
    for typed in forests:
        result = score(typed.forest, wishes, SIZES[typed.round - 1], box.bonus[typed.round - 1])
        totals[typed.name] = totals.get(typed.name, 0) + result.points
        traced = {wish.name: _traced(wish, typed) for wish in wishes if options.cells}
        if options.json:
            by_card = {w.name: p for w, p in zip(wishes, result.cards, strict=True)}
            summary = {"name": typed.name, "round": typed.round, "points": result.points}
            summary |= {"cards": by_card, "bonus": result.bonus}
            print(json.dumps(summary | ({"cells": traced} if traced else {}), ensure_ascii=False))
            continue
        print(f"{typed.name}, {typed.round}. kolo: {points_text(result.points)}")
        rows = zip_longest(labels, (*result.cards, result.bonus), traced.values())
        for label, number, credits in rows:
            print(f"  {label:<{max(map(len, labels))}} {number:>4}")
            for credit in credits or ():
                print(f"    {credit_text(**credit)}")
    if not options.json and len(totals) < len(forests):
        print(
            "Celkem:", ", ".join(f"{name} {points_text(total)}" for name, total in totals.items())
        )


def _traced(wish: Wish, typed: TypedForest) -> list[dict[str, Any]]:
    names = Grid.square(SIZES[-1]).names
    return [
        {
            "cells": names(c.part),
            "counted": names(c.counted),
            "reason": c.reason,
            "points": c.points,
        }
        for c in credits_of(wish, typed.forest)
    ]


def credit_text(cells: Sequence[str], counted: Sequence[str], reason: str, points: int) -> str:
    """Such as "+3 C1: 3 stromy kolem (B1 B2 C2)"."""
    return f"{points:+} {' '.join(cells)}: {reason}" + f" ({' '.join(counted)})" * bool(counted)


def print_cards(options: argparse.Namespace) -> None:
    for deck, cards in load_box(options.box).decks.items():
        print(DECK_NAMES[DECKS[deck]].capitalize())
        for card in cards:
            print(f"  {card.wish.name}: {card.wish.text} {card.wish.placement_text}".rstrip())

"""`voice-host zarihvozd score` and `cards`, for people who play with the box."""

import argparse
import json

from voice_host._base.textfile import read_text
from voice_host._host.phrasing import points_text
from voice_host._zarihvozd.files.box import DECK_NAMES, load_box
from voice_host._zarihvozd.files.sheet import read_forests
from voice_host._zarihvozd.rules.forest import DECKS, SIZES
from voice_host._zarihvozd.rules.state import score


def print_scores(options: argparse.Namespace) -> None:
    box = load_box(options.box)
    cards = {deck: cards[0] for deck, cards in box.decks.items()} | box.chosen(options.wish)
    wishes = tuple(card.wish for card in cards.values())
    labels = [f"{DECK_NAMES[wish.deck]} ({wish.name})" for wish in wishes] + ["plný les"]
    forests = read_forests(read_text(options.file), str(options.file), options.round)
    totals: dict[str, int] = {}
    for typed in forests:
        result = score(typed.forest, wishes, SIZES[typed.round - 1], box.bonus[typed.round - 1])
        totals[typed.name] = totals.get(typed.name, 0) + result.points
        if options.json:
            by_card = {w.name: p for w, p in zip(wishes, result.cards, strict=True)}
            summary = {"name": typed.name, "round": typed.round, "points": result.points}
            print(
                json.dumps(summary | {"cards": by_card, "bonus": result.bonus}, ensure_ascii=False)
            )
            continue
        print(f"{typed.name}, {typed.round}. kolo: {points_text(result.points)}")
        for label, number in zip(labels, (*result.cards, result.bonus), strict=True):
            print(f"  {label:<{max(map(len, labels))}} {number:>4}")
    if not options.json and len(totals) < len(forests):
        print(
            "Celkem:", ", ".join(f"{name} {points_text(total)}" for name, total in totals.items())
        )


def print_cards(options: argparse.Namespace) -> None:
    for deck, cards in load_box(options.box).decks.items():
        print(DECK_NAMES[DECKS[deck]].capitalize())
        for card in cards:
            print(f"  {card.wish.name}: {card.wish.text} {card.wish.placement_text}".rstrip())

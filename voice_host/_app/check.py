"""`voice-host check`: says which entry of a category each word stands for."""

import argparse
import json


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("check", help="look words up in a category")
    parser.add_argument("category", metavar="CATEGORY")
    parser.add_argument("words", nargs="+", metavar="WORD", help="quote a phrase of several words")
    parser.add_argument("--json", action="store_true", help="print one JSON object a word")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> int:
    from voice_host._lexicon_tools.accepted import category_with_accepted
    from voice_host._words.resolve import resolve

    category = category_with_accepted(options.category)
    for word in options.words:
        entry = resolve(word, {0: category}).get(0)
        if options.json:
            print(json.dumps({"word": word, "entry": entry and entry.name}, ensure_ascii=False))
        elif entry:
            print(f"{word}: platí jako „{entry.name}“")
        else:
            print(f"{word}: v kategorii „{category.name}“ není")
    return 0

"""`voice-host lexicon`: extends, checks and counts the lexicons."""

import argparse
from pathlib import Path

_CHECKOUT = "write to lexicons/ of this checkout, not to your data folder"


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("lexicon", help="extend, check or count the lexicons")
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    add = _action(actions, "add", "add", "add words to a category, which is created if needed")
    add.add_argument("category", metavar="CATEGORY")
    add.add_argument("words", nargs="+", metavar="WORD", help='"word | other form [as said]"')

    load = _action(actions, "import", "import_file", "add the words of a list or a CSV file")
    load.add_argument("file", type=Path, metavar="FILE")
    load.add_argument("--category", required=True, metavar="NAME")
    cells = load.add_mutually_exclusive_group()
    cells.add_argument("--column", help="the heading, or number from 1, of the column of words")
    cells.add_argument("--all", action="store_true", help="every cell is a word, headings too")

    _action(actions, "check", "check", "find duplicates, broken includes and likely typos")
    confirm = _action(actions, "confirm", "confirm", "tell `check` that words are spelled right")
    confirm.add_argument("words", nargs="+", metavar="WORD")

    stats = _action(actions, "stats", "stats", "count the answers by category and letter")
    stats.add_argument("categories", nargs="*", metavar="CATEGORY", help="default: all")
    stats.add_argument("--json", action="store_true", help="print one JSON object a category")

    accepted = _action(actions, "accepted", "list_accepted", "the words that your tables accepted")
    uses = accepted.add_subparsers(metavar="ACTION")
    _action(uses, "list", "list_accepted", "show them by category")
    remove = _action(uses, "remove", "forget_accepted", "stop accepting words")
    remove.add_argument("category", metavar="CATEGORY")
    remove.add_argument("words", nargs="+", metavar="WORD")
    export = _action(uses, "export", "export_accepted", "print them as lexicons, to contribute")
    export.add_argument("--checkout", action="store_true", help="add them to lexicons/ instead")

    for writer in (add, load, confirm):
        writer.add_argument("--checkout", action="store_true", help=_CHECKOUT)


def _action(
    actions: "argparse._SubParsersAction[argparse.ArgumentParser]",
    name: str,
    function: str,
    summary: str,
) -> argparse.ArgumentParser:
    def run(options: argparse.Namespace) -> int:
        from voice_host._lexicon_tools import commands

        return int(getattr(commands, function)(options))

    parser = actions.add_parser(name, help=summary, description=summary)
    parser.set_defaults(run=run)
    return parser

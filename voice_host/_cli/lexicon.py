"""`voice-host lexicon`: extends, checks and counts the lexicons."""

import argparse


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("lexicon", help="extend, check or count the lexicons")
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    actions.add_parser("check", help="find duplicates, typos and more").set_defaults(run=_check)
    confirm = actions.add_parser("confirm", help="tell `check` that words are spelled right")
    confirm.add_argument("words", nargs="+", metavar="WORD")
    confirm.add_argument("--checkout", action="store_true")
    confirm.set_defaults(run=_confirm)


def _check(_: argparse.Namespace) -> int:
    from voice_host._lexicon_tools.faults import find_faults
    from voice_host._words.library import Library

    faults = list(find_faults(Library.with_users()))
    print("\n".join(faults) or "Slovníky jsou v pořádku.")
    if faults:
        print("Správně napsané slovo potvrdíte: voice-host lexicon confirm --checkout SLOVO...")
    return 1 if faults else 0


def _confirm(options: argparse.Namespace) -> int:
    from voice_host._lexicon_tools.spelling import confirm
    from voice_host._paths import lexicons_dir
    from voice_host._words.library import user_lexicons_dir

    confirm(lexicons_dir() if options.checkout else user_lexicons_dir(), options.words)
    return 0

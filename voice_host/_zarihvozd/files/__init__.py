"""Zářihvozd's files: the box, cards, deals and score sheets."""

"""Zářihvozd: cats lure wisps into their forests."""

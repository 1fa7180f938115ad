"""The rules of Zářihvozd, with no clock and no I/O."""

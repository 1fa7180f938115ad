"""The rules of Žahour: no clock and no I/O."""

"""Žahour's files: game files, boards and stored changes."""

"""The game of Žahour."""

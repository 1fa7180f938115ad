"""The host's synthetic speech."""

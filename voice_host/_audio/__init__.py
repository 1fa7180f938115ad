"""Microphone, loudspeaker, sound files and voice activity."""

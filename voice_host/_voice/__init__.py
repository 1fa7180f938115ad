"""Text to speech."""

from voice_host._voice.voice import Voice, VoiceError

__all__ = ["Voice", "VoiceError"]

"""Whisper on ONNX Runtime, decoded inside the vocabulary of the round."""

"""Parakeet on ONNX Runtime: an open Czech transcript that leans towards the vocabulary."""

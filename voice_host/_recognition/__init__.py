"""From sound to heard words and their speakers."""

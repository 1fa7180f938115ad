"""The loop, and the scenes that every game needs."""

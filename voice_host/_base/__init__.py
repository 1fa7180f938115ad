"""Errors, paths, reading and writing files, and worker processes."""

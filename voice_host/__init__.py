"""An offline voice referee for Czech party games.

The public interface is the `voice-host` command and its files. Every module is private.
"""

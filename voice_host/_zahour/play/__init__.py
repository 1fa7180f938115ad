"""Žahour at the table: its scenes and narration."""

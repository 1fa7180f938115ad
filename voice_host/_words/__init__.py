"""Czech spelling, lexicons and used words."""

"""What the table sees of Žahour."""

"""What the table sees of Zářihvozd."""

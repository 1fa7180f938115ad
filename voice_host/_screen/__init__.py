"""The table's web page and its server."""

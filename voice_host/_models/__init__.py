"""Models on disk: the catalogue, download and preparation."""

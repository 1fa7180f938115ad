"""From a file as people keep it to clean entries: files, then layout, lines and cells."""

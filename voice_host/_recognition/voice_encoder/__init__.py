"""A small network that was trained to tell voices apart. See NOTICE.txt."""

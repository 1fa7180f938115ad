"""What contributors use: adding, importing, checking and counting entries."""

"""The host as company: remarks, the explained end, help for children and the computer player."""

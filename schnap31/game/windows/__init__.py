"""The game's windows, one to a file."""

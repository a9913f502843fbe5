"""The `schnap31` and `beeper` commands."""

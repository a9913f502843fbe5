"""The DOS prompt, and switching between the two programs."""

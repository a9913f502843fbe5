"""Runs a PC on the desktop or in a browser."""

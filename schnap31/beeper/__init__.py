"""Tunes: the formats that hold them, and the player that sounds them."""

"""The hardware of 1993. Only `vga` needs pyxel, so the sound devices load without it."""

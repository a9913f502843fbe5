"""Menus, windows and widgets in the manner of Turbo Vision. Knows no cards and no tunes."""

"""Runs the PC in a web page. The page's own half is in `assets/web`."""

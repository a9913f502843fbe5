"""BEEPER-COMPOSER's editor. The PLAY text is the document, and the piano roll is a way to rewrite it."""

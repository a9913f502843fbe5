"""Where the art, tunes and texts are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# An installed copy holds them inside the package, a checkout beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"

# Each has a folder of PO files under `assets/locale`.
LANGUAGES = {"de": "Deutsch", "en": "English", "hu": "Magyar"}

"""Packs the program, its assets and the libraries that it needs in a browser into a `.pyxapp`."""

import hashlib
import io
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import schnap31
from schnap31.resources import ASSETS

NAME = "schnap31.pyxapp"
ROOT = "schnap31"
"""pyxel's format has one folder at the top, in which a hidden file names the start script."""

_START = "cli/web_start.py"
_BROWSER_SIDE = (_START, "cli/__init__.py", "host/browser/", "host/__init__.py")
_LIBRARIES = ("mido", "packaging", "polib")  # mido imports packaging.
_LICENCES = ("LICENSE", "LICENCE", "COPYING")


def pack() -> bytes:
    """The same files give the same bytes. The archive's comment, which ends it, is its `stamp`."""
    archive, digest = io.BytesIO(), hashlib.sha256()
    files = {name: path.read_bytes() for name, path in [*_own_files(), *_library_files()]}
    files[".pyxapp_startup_script"] = f"schnap31/{_START}".encode()
    with zipfile.ZipFile(archive, "w") as app:
        for name, data in sorted(files.items()):
            digest.update(name.encode() + data)
            if not name.startswith("schnap31/assets/web/"):  # Those are in the page, but count for the stamp.
                app.writestr(zipfile.ZipInfo(f"{ROOT}/{name}"), data, zipfile.ZIP_DEFLATED, 9)
        app.comment = digest.hexdigest()[:16].encode()
    return archive.getvalue()


def stamp(app: bytes) -> str:
    return zipfile.ZipFile(io.BytesIO(app)).comment.decode()


def _own_files() -> Iterator[tuple[str, Path]]:
    package = Path(schnap31.__file__).parent
    for path in package.rglob("*.py"):
        name = path.relative_to(package).as_posix()
        if name.startswith(_BROWSER_SIDE) or not name.startswith(("cli/", "host/", "__main__")):
            yield f"schnap31/{name}", path
    for path in ASSETS.rglob("*"):
        if path.is_file() and not path.name.startswith("."):
            yield f"schnap31/assets/{path.relative_to(ASSETS).as_posix()}", path
    yield from _licences("schnap31")


def _library_files() -> Iterator[tuple[str, Path]]:
    for library in _LIBRARIES:
        for file in metadata.files(library) or []:
            if file.suffix == ".py" and file.parts[0] in (library, f"{library}.py"):
                yield file.as_posix(), Path(file.locate())
        yield from _licences(library)


def _licences(distribution: str) -> Iterator[tuple[str, Path]]:
    for file in metadata.files(distribution) or []:
        if file.name.startswith(_LICENCES):
            yield f"licences/{distribution}/{file.name}", Path(file.locate())

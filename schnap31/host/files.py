"""Writing a file so that a crash or a second writer never leaves half of it."""

import contextlib
import os
import shutil
import time
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Replaces the file as a whole, or raises `OSError` and leaves it as it was."""
    if path.exists() and not path.is_file():  # A device or a pipe must not be replaced by a file.
        path.write_bytes(data)
        return
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            shutil.copymode(path, draft)
        _replace(draft, path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink(missing_ok=True)


def _replace(draft: Path, path: Path) -> None:
    # Windows refuses while another program, such as a virus scanner, has the file open.
    for pause in (0.01, 0.03, 0.1):
        with contextlib.suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)

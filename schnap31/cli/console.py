"""What both commands need of a terminal."""

import functools
import io
import os
import sys
from collections.abc import Callable
from typing import ParamSpec

P = ParamSpec("P")


def command(main: Callable[P, int]) -> Callable[P, int]:
    """Keeps Ctrl-C, a closed pipe, a full disk or a narrow console encoding from ending in a traceback."""

    @functools.wraps(main)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> int:
        for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
            if getattr(sys, name) is None:  # Closed by the caller, or there is no console.
                setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        try:
            status = main(*args, **kwargs)
            sys.stdout.flush()
        except KeyboardInterrupt:
            return 130
        except BrokenPipeError:
            _drop_output()
            return 141
        except OSError as error:
            print(f"error: {error.strerror or error}", file=sys.stderr)
            _drop_output()
            return 2
        return status

    return guarded


def _drop_output() -> None:
    """Python would try to flush it again on the way out, and complain."""
    if sys.stdout is sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)

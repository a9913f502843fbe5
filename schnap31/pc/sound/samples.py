"""Sound as it leaves the PC: 16-bit mono samples."""

import io
import wave
from array import array
from collections.abc import Iterable
from typing import TypeAlias

RATE = 22_050
FULL_VOLUME = 10

Samples: TypeAlias = "array[int]"


def gain(volume: int) -> float:
    """The square law makes the knob's steps sound about even."""
    return (volume / FULL_VOLUME) ** 2


def silence(count: int) -> Samples:
    return array("h", bytes(2 * count))


def clipped(values: list[int]) -> Samples:
    try:
        return array("h", values)
    except OverflowError:
        return array("h", [max(-32768, min(value, 32767)) for value in values])


def as_wav(blocks: Iterable[Samples]) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(2)
        writer.setframerate(RATE)
        for block in blocks:
            writer.writeframesraw(block.tobytes())
    return file.getvalue()

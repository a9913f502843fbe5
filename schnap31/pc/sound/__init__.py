"""The PC's sound: the timer with its speaker, and a Sound Blaster's OPL2."""

from .samples import FULL_VOLUME, RATE, Samples
from .system import SoundSystem, Trace, Write

__all__ = ["FULL_VOLUME", "RATE", "Samples", "SoundSystem", "Trace", "Write"]

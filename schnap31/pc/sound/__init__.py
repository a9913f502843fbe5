"""The PC's sound: the timer with its speaker, and a Sound Blaster's OPL2."""

from schnap31.pc.sound.samples import FULL_VOLUME, RATE, Samples
from schnap31.pc.sound.system import SoundSystem, Trace, Write

__all__ = ["FULL_VOLUME", "RATE", "Samples", "SoundSystem", "Trace", "Write"]

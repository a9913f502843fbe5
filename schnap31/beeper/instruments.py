"""Our instruments for the OPL2."""

from typing import NamedTuple


class Operator(NamedTuple):
    """One oscillator's settings, in the chip's units. Rates go from 0 (never) to 15 (at once)."""

    multiple: int  # Of the note's frequency.
    level: int  # Steps of 0.75 dB below full.
    attack: int
    decay: int
    sustain: int  # Steps of 3 dB below the peak.
    release: int
    waveform: int = 0
    key_scaling: int = 0  # High notes are softer: 2, 1 and 3 stand for 1.5, 3 and 6 dB an octave.
    tremolo: bool = False
    vibrato: bool = False


class Instrument(NamedTuple):
    """The modulator colours the carrier, and the carrier is heard."""

    modulator: Operator
    carrier: Operator
    feedback: int = 0


INSTRUMENTS = {
    # A steel string: bright when plucked, then mellow, and left to ring.
    "zither": Instrument(
        Operator(multiple=3, level=25, attack=15, decay=5, sustain=3, release=3, key_scaling=2),
        Operator(multiple=1, level=1, attack=13, decay=3, sustain=15, release=6),
        feedback=4,
    ),
    # A reed with every harmonic, which swells with the bellows and beats a little.
    "accordion": Instrument(
        Operator(multiple=1, level=19, attack=9, decay=0, sustain=0, release=4, key_scaling=2, vibrato=True),
        Operator(multiple=1, level=1, attack=8, decay=3, sustain=1, release=8, tremolo=True, vibrato=True),
        feedback=5,
    ),
    # A modulator at twice the pitch leaves only the odd harmonics.
    "clarinet": Instrument(
        Operator(multiple=2, level=26, attack=8, decay=3, sustain=1, release=4, key_scaling=2),
        Operator(multiple=1, level=5, attack=8, decay=0, sustain=0, release=8),
        feedback=3,
    ),
    # The harmonics come in after the fundamental, as they do in brass.
    "trumpet": Instrument(
        Operator(multiple=1, level=20, attack=7, decay=4, sustain=1, release=6),
        Operator(multiple=1, level=2, attack=9, decay=4, sustain=1, release=8),
        feedback=4,
    ),
    # A high partial that is soon gone, over a long pure tone.
    "glockenspiel": Instrument(
        Operator(multiple=5, level=30, attack=15, decay=6, sustain=5, release=4, key_scaling=2),
        Operator(multiple=1, level=1, attack=14, decay=3, sustain=15, release=5),
    ),
}

DEFAULT_INSTRUMENT = "zither"

"""BASIC's PLAY text, with comments, raw tones and parts."""

from schnap31.beeper.score import interpret
from schnap31.beeper.tune import Tune


def parse(text: str) -> Tune:
    return interpret(text).tune()

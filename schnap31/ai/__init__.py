"""The computer player. It is given one player's view, and nothing else."""

from schnap31.ai.levels import Level
from schnap31.ai.player import choose

__all__ = ["Level", "choose"]

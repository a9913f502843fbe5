"""Schnapsen V3.1 and its BEEPER-COMPOSER on a model of a 1993 PC.

The public interface is what `schnap31.rules` and `schnap31.ai` list in `__all__`, and the two commands.
"""

__version__ = "1.0.0"

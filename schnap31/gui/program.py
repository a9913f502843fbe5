"""What the shell starts."""

from enum import Enum, auto

from schnap31.gui.desktop import Desktop


class Leave(Enum):
    QUIT = auto()
    SWITCH = auto()
    """To the other program, with this one kept as it stands."""


class Program(Desktop):
    leaving: Leave | None = None

    @property
    def unsaved(self) -> bool:
        """Whether the user should see this program again before the PC is switched off."""
        return False

    def resume(self) -> None:
        """Called on coming back from the other program, which may have changed the shared settings."""

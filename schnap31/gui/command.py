"""Something that a user can ask for. A key, a menu item and a button are three doors to it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from schnap31.gui import markup
from schnap31.gui.i18n import _
from schnap31.message import N_
from schnap31.pc.events import Key

_KEY_NAMES = {" ": N_("Space"), "Ctrl": N_("Ctrl"), "Delete": N_("Del"), "Enter": N_("Return")}
_KEY_NAMES |= {"Up": "↑", "Down": "↓"}


@dataclass(frozen=True, eq=False)
class Command:
    label: str
    """Like `help`, translated only when shown. Its `~h~ighlighted` letter works in a menu or a window."""
    run: Callable[[], object]
    key: str = ""
    help: str = ""
    refusal: Callable[[], str | None] = lambda: None
    """Why it cannot be done now, in words for the status line."""
    checked: Callable[[], bool] | None = None

    @property
    def text(self) -> str:
        return _(self.label)

    @property
    def enabled(self) -> bool:
        return self.refusal() is None

    @property
    def key_text(self) -> str:
        return "-".join(_(_KEY_NAMES[part]) if part in _KEY_NAMES else part for part in self.key.split("-"))

    def preceded_by(self, step: Callable[[], object]) -> Command:
        return replace(self, run=lambda: (step(), self.run()))

    def followed_by(self, step: Callable[[], object]) -> Command:
        return replace(self, run=lambda: (self.run(), step()))


def by_key(commands: Iterable[Command], key: Key) -> Command | None:
    """The command with that key. A capital that has none stands for its small letter, as under Caps Lock."""
    keyed = {command.key: command for command in commands}
    return keyed.get(key.name) or keyed.get(key.sign.lower() or key.name)


def by_hot_key(commands: Iterable[Command], key: Key) -> Command | None:
    letter = key.name.removeprefix("Alt-").lower()
    return next((command for command in commands if markup.hot_key(command.text) == letter), None)

"""The keyboard."""

from collections.abc import Callable

from schnap31.pc.events import Event, Key
from schnap31.pc.geometry import Rect


class Keyboard:
    def __init__(self, post: Callable[[Event], None]) -> None:
        self._post = post
        # A program sets these as it draws. They tell a host without keys when to offer some.
        self.text_areas: list[Rect] = []
        self.typing = False

    def press(self, name: str, *, shift: bool = False, repeat: bool = False) -> None:
        self._post(Key(name, shift, repeat))

    def type(self, text: str) -> None:
        for sign in text:
            self.press(sign, shift=sign.isupper())

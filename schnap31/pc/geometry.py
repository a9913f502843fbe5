"""Places on the screen."""

from __future__ import annotations

from typing import NamedTuple


class Rect(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.w // 2, self.y + self.h // 2

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def distance(self, x: int, y: int) -> int:
        return max(self.x - x, x - self.right + 1, self.y - y, y - self.bottom + 1, 0)

    def moved(self, dx: int, dy: int) -> Rect:
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: int, dy: int | None = None) -> Rect:
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def centred(self, w: int, h: int) -> Rect:
        return Rect(self.x + (self.w - w) // 2, self.y + (self.h - h) // 2, w, h)


SCREEN = Rect(0, 0, 640, 480)
CELL_W, CELL_H = 8, 16

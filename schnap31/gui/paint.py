"""The look of the kit: text in a box, bevels and shadows."""

from enum import Enum

from schnap31.gui import markup
from schnap31.pc.dac import Colour
from schnap31.pc.geometry import CELL_H, CELL_W, Rect
from schnap31.pc.vga import Picture


class Align(Enum):
    LEFT = 0
    CENTRE = 1
    RIGHT = 2


def label(
    vga: Picture,
    box: Rect,
    text: str,
    colour: Colour = Colour.BLACK,
    align: Align = Align.LEFT,
    highlight: Colour = Colour.RED,
    scale: int = 1,
) -> None:
    """Marked-up lines, centred from top to bottom. Texts go through here so that a test can size them."""
    lines = text.split("\n")
    y = box.y + (box.h - len(lines) * CELL_H * scale) // 2
    for line in lines:
        x = box.x + (box.w - markup.width(line) * scale) * align.value // 2
        for piece, highlighted in markup.runs(line):
            vga.text(x, y, piece, highlight if highlighted else colour, scale)
            x += len(piece) * CELL_W * scale
        y += CELL_H * scale


def paragraph(
    vga: Picture, box: Rect, text: str, colour: Colour = Colour.BLACK, align: Align = Align.LEFT
) -> None:
    """Plain text, wrapped to the box."""
    label(vga, box, markup.escape("\n".join(markup.wrap(text, box.w))), colour, align)


def raised(vga: Picture, rect: Rect, face: Colour = Colour.GREY) -> None:
    _bevel(vga, rect, face, Colour.WHITE, Colour.DARK_GREY)


def sunken(vga: Picture, rect: Rect, face: Colour = Colour.WHITE) -> None:
    _bevel(vga, rect, face, Colour.DARK_GREY, Colour.WHITE)


def shadow(vga: Picture, rect: Rect, depth: int = 8) -> None:
    vga.shade(Rect(rect.right, rect.y + depth, depth, rect.h))
    vga.shade(Rect(rect.x + depth, rect.bottom, rect.w - depth, depth))


def rule(vga: Picture, x: int, y: int, width: int) -> None:
    vga.fill(Rect(x, y, width, 1), Colour.DARK_GREY)
    vga.fill(Rect(x, y + 1, width, 1), Colour.WHITE)


def _bevel(vga: Picture, rect: Rect, face: Colour, top_left: Colour, bottom_right: Colour) -> None:
    x, y, w, h = rect.inset(1)
    vga.frame(rect, Colour.BLACK)
    vga.frame(Rect(x, y, w, h), bottom_right)
    vga.frame(Rect(x, y, w - 1, h - 1), top_left)
    vga.fill(rect.inset(2), face)

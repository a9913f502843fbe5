"""The VGA as a teletype of 80×30 cells, as DOS uses it."""

from schnap31.pc.dac import Colour
from schnap31.pc.geometry import CELL_H, CELL_W, SCREEN, Rect
from schnap31.pc.vga import Vga

COLUMNS, ROWS = SCREEN.w // CELL_W, SCREEN.h // CELL_H


class TextMode:
    def __init__(self) -> None:
        self.rows = [""]

    def write(self, text: str) -> None:
        for sign in text:
            if sign == "\b":
                self.rows[-1] = self.rows[-1][:-1]
            elif sign != "\n":
                self.rows[-1] += sign
            if sign == "\n" or len(self.rows[-1]) == COLUMNS:
                self.rows = [*self.rows[1 - ROWS :], ""]

    def draw(self, vga: Vga, cursor: bool) -> None:
        vga.clear(Colour.BLACK)
        for number, row in enumerate(self.rows):
            vga.text(0, number * CELL_H, row, Colour.GREY)
        if cursor:
            vga.fill(Rect(len(self.rows[-1]) * CELL_W, len(self.rows) * CELL_H - 3, CELL_W, 2), Colour.GREY)

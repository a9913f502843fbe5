"""What a press in the roll comes to: a tap, or a drag of one kind or another."""

from schnap31.composer.editor import Editor
from schnap31.composer.roll_picture import GRID, SLIDER
from schnap31.composer.sheet import index_at
from schnap31.composer.steps import row_of
from schnap31.composer.viewport import Viewport
from schnap31.pc.events import Pointer


class Gesture:
    def __init__(self, editor: Editor, view: Viewport, press: Pointer) -> None:
        self.editor, self.document, self.view = editor, editor.document, view
        self.press = self.last = press
        self.dragged = False

    def tap(self) -> None:
        """The press ended where it began."""

    def drag(self, to: Pointer) -> None:
        """By default the roll follows the pointer."""
        self.view.scroll(self.last.x - to.x, self.last.y - to.y)

    def hold(self) -> None:
        """Each frame of a drag."""


class OnKeys(Gesture):
    def tap(self) -> None:
        self.editor.playback.touch(self.view.key_at(self.press.y))


class OnSlider(Gesture):
    def __init__(self, editor: Editor, view: Viewport, press: Pointer, reach_ms: float) -> None:
        super().__init__(editor, view, press)
        self._reach_ms = reach_ms

    def tap(self) -> None:
        self.drag(self.press)

    def drag(self, to: Pointer) -> None:
        span = self.view.span_ms
        middle = (to.x - SLIDER.x) / SLIDER.w * self._reach_ms
        self.view.left_ms = max(0.0, min(middle - span / 2, self._reach_ms - span))


class OnRuler(Gesture):
    """Sets the cursor, or selects."""

    def __init__(self, editor: Editor, view: Viewport, press: Pointer) -> None:
        super().__init__(editor, view, press)
        self._anchor = self._nearest_place(press.x)

    def tap(self) -> None:
        self.document.select_notes(self._anchor, self._anchor)

    def drag(self, to: Pointer) -> None:
        self.document.select_notes(self._anchor, self._nearest_place(to.x))

    def hold(self) -> None:
        if beyond := self.last.x - min(max(self.last.x, GRID.x), GRID.right - 8):
            self.view.scroll(beyond // 2, 0)
            self.drag(self.last)

    def _nearest_place(self, x: int) -> int:
        notes, ms = self.document.voice.notes, self.view.ms_at(x)
        index = index_at(notes, ms)
        return index + (index < 0 or ms > notes[index].onset + notes[index].ms / 2)


class OnSpace(OnRuler):
    """A tap puts a note there, or moves the one that is sounding then. A finger's drag scrolls."""

    def __init__(self, editor: Editor, view: Viewport, press: Pointer, finger: bool) -> None:
        super().__init__(editor, view, press)
        self._finger = finger

    def tap(self) -> None:
        voice, ms, key = self.document.voice, self.view.ms_at(self.press.x), self.view.key_at(self.press.y)
        index = index_at(voice.notes, ms)
        if ms < voice.ms and (row := row_of(voice.notes[index])) is not None:
            self.document.select_notes(index + 1, index + 1)
            self.editor.transpose(key - row)
        else:
            self.editor.place(key, ms)

    def drag(self, to: Pointer) -> None:
        (Gesture if self._finger else OnRuler).drag(self, to)

    def hold(self) -> None:
        if not self._finger:
            super().hold()


class OnNote(Gesture):
    """A tap selects it, and a second makes it a rest. A drag transposes, or sideways sets the length."""

    def __init__(self, editor: Editor, view: Viewport, press: Pointer, index: int) -> None:
        super().__init__(editor, view, press)
        self._alone = range(index, index + 1)
        self._sideways = False

    def tap(self) -> None:
        if self.document.selection == self._alone and self.document.voice.notes[self._alone.start].hz:
            self.editor.silence()
        else:
            self.document.select_notes(self._alone.start, self._alone.stop)
            self.editor.audition()

    def drag(self, to: Pointer) -> None:
        document, dx, dy = self.document, to.x - self.press.x, to.y - self.press.y
        if not self.dragged:
            self._sideways = abs(dx) > abs(dy)
            if self._sideways or self._alone.start not in document.selection:
                document.select_notes(self._alone.start, self._alone.stop)
            self._steps = self._shown = document.steps(document.selection)
        if self._sideways:
            steps = [step.stretched(step.ms + dx * 1000 / self.view.zoom) for step in self._steps]
        else:
            semitones = round(-dy / self.view.row)
            steps = [moved for step in self._steps if (moved := step.transposed(semitones))]
        if len(steps) == len(self._steps) and steps != self._shown:
            self._shown = steps
            document.alter(steps, gesture=self)
            self.editor.audition()

"""The sound devices on their ports, and the clock by which programs follow them."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from operator import add
from typing import NamedTuple

from schnap31.pc.sound import opl2, speaker, timer
from schnap31.pc.sound.cone import SWING
from schnap31.pc.sound.samples import FULL_VOLUME, RATE, Samples, clipped, silence


class Write(NamedTuple):
    """A byte sent to a port, so many seconds after the sound began."""

    at: float
    port: int
    value: int


class Trace(NamedTuple):
    """What an oscilloscope shows. The divisor is 0 unless the speaker is playing a tone."""

    samples: Samples
    divisor: int

    @property
    def hz(self) -> float:
        return timer.CLOCK / self.divisor if self.divisor else 0.0


Schedule = Callable[[], Iterable[Write]]


class SoundSystem:
    """Plays one sound at a time.

    Programs call `play` and `stop`, and see time pass by `tick` alone, whether or not anyone listens.
    The host runs ahead of them with `render`, until `exhausted`, and starts afresh when `serial` changes.
    """

    def __init__(self) -> None:
        self.volume = FULL_VOLUME
        self.serial = 0
        self._begin(tuple, 0.0)

    def _begin(self, schedule: Schedule, seconds: float) -> None:
        self.position = 0.0
        self._schedule, self._seconds = schedule, seconds
        self._heard = _Devices(schedule())
        self._watched: _Devices | None = None
        self._seen = silence(0)

    def play(self, schedule: Schedule, seconds: float) -> None:
        """Reset the devices, and send them the writes of `schedule()`, which may be endless, in order."""
        self.serial += 1
        self._begin(schedule, seconds)

    def stop(self) -> None:
        self.play(tuple, 0.0)

    def tick(self, seconds: float) -> None:
        self.position = min(self.position + seconds, self._seconds)

    @property
    def playing(self) -> bool:
        return self.position < self._seconds - 1e-9  # Summed ticks are not exact.

    def render(self, count: int) -> Samples:
        """The next samples of the sound, and silence after its end."""
        return self._heard.render(count, self.volume)

    def skip(self, count: int) -> None:
        """Pass over samples that nobody could hear."""
        self._heard.skip(count)

    @property
    def exhausted(self) -> bool:
        """Whether all has been rendered, down to the last note's dying away."""
        return self._heard.now >= self._seconds * RATE and self._heard.over

    def trace(self, count: int = 200) -> Trace:
        """The last samples before the present position, at full volume."""
        if not self.playing:
            return Trace(silence(count), 0)
        # The host is ahead, or absent, so the oscilloscope has devices of its own.
        self._watched = self._watched or _Devices(self._schedule())
        due = max(round(self.position * RATE), count) - self._watched.now
        unseen = max(0, due - count - SWING // 2)
        self._watched.skip(unseen)
        self._seen = (self._seen + self._watched.render(due - unseen, FULL_VOLUME))[-SWING - count :]
        return Trace((silence(count) + self._seen)[-count:], self._watched.speaker.divisor)


class _Devices:
    """A speaker and an OPL2, working through one schedule. `now` counts samples."""

    def __init__(self, writes: Iterable[Write]) -> None:
        self.now = 0
        self.speaker = speaker.Speaker()
        self._chip = opl2.Opl2()
        self._ports = {
            timer.CONTROL_PORT: self.speaker.timer.write_control,
            timer.COUNTER_PORT: self.speaker.timer.write_counter,
            speaker.SPEAKER_PORT: self.speaker.write,
            opl2.ADDRESS_PORT: self._chip.write_address,
            opl2.DATA_PORT: self._chip.write_data,
        }
        self._writes = iter(writes)
        self._next = next(self._writes, None)

    @property
    def over(self) -> bool:
        return self._next is None and self.speaker.silent and self._chip.silent

    def render(self, count: int, volume: int) -> Samples:
        samples = array("h")
        for span in self._spans(count):
            samples += self._mix(span, volume)
        return samples

    def skip(self, count: int) -> None:
        for span in self._spans(count):
            self.speaker.skip(span)
            self._chip.skip(span)

    def _mix(self, count: int, volume: int) -> Samples:
        beep_alone = self._chip.silent
        music = self._chip.render(count, volume)
        if self.speaker.silent:
            return music
        beep = self.speaker.render(count, volume)
        return beep if beep_alone else clipped(list(map(add, beep, music)))

    def _spans(self, count: int) -> Iterator[int]:
        """Make the writes as they fall due, and yield the numbers of samples between them."""
        end = self.now + count
        while self.now < end:
            while self._next and round(self._next.at * RATE) <= self.now:
                self._ports[self._next.port](self._next.value)
                self._next = next(self._writes, None)
            until = min(round(self._next.at * RATE), end) if self._next else end
            yield until - self.now
            self.now = until

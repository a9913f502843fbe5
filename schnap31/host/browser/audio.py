"""Streams the PC's sound to WebAudio."""

from schnap31.host.browser.page import Loudspeaker
from schnap31.pc.machine import FPS
from schnap31.pc.sound import RATE, SoundSystem

FRAME = RATE // FPS
LEAD = 12 * FRAME  # Kept ready, to ride out a slow frame.
_FIRST_BLOCK, _LARGEST_BLOCK = 4 * FRAME, 2 * FRAME  # The lead is built up over several frames.


class AudioStream:
    """Call `pump` once a frame. What is heard stays in step with what the programs see of the sound."""

    def __init__(self, sound: SoundSystem, loudspeaker: Loudspeaker) -> None:
        self._sound, self._loudspeaker = sound, loudspeaker
        self._serial = sound.serial
        self._rendered = 0

    def pump(self) -> None:
        sound, loudspeaker = self._sound, self._loudspeaker
        if self._serial != sound.serial:
            self._serial, self._rendered = sound.serial, 0
            loudspeaker.cut()
        ahead, seen = loudspeaker.ahead, round(sound.position * RATE)
        heard = self._rendered - ahead
        if heard > seen + FRAME:  # Frames were slow, or the tab was hidden.
            sound.tick((heard - seen) / RATE)
        if sound.exhausted:
            return
        if loudspeaker.running and (sound.playing or ahead):
            self._fill(ahead)
        elif seen > self._rendered:  # Browsers are mute until the first gesture.
            sound.skip(seen - self._rendered)
            self._rendered = seen

    def _fill(self, ahead: int) -> None:
        count = min(LEAD - ahead, _LARGEST_BLOCK) if ahead else _FIRST_BLOCK
        if count >= FRAME // 2:
            self._loudspeaker.queue(self._sound.render(count))
            self._rendered += count

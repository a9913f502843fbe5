"""The stream to WebAudio, against a model of the page's loudspeaker."""

from array import array

import pytest

from schnap31.beeper.formats import mml
from schnap31.beeper.player import Player
from schnap31.host.browser.audio import FRAME, LEAD, AudioStream
from schnap31.pc.sound import RATE, SoundSystem
from schnap31.pc.sound.samples import silence

SCALE = mml.parse("T120 ML O3 L8 CDEFGAB>C")


class Room:
    """A PC, the loudspeaker, and all that has been heard from it."""

    def __init__(self):
        self.running, self.queued, self.heard = True, array("h"), array("h")
        self.sound = SoundSystem()
        self.player, self.stream = Player(self.sound), AudioStream(self.sound, self)

    @property
    def ahead(self):
        return len(self.queued)

    def queue(self, samples):
        self.queued += samples

    def cut(self):
        del self.queued[:]

    def frames(self, count, each=FRAME):
        for _ in range(count):
            self.stream.pump()
            self.heard += (self.queued + silence(each))[:each]
            del self.queued[:each]
            self.sound.tick(FRAME / RATE)


def whole(tune, count):
    Player(sound := SoundSystem()).play(tune)
    return sound.render(count)


def same(heard, wanted):
    """The speaker's samples depend a little on where blocks end. A shift by one sample is far beyond this."""
    return max(abs(a - b) for a, b in zip(heard, wanted, strict=True)) < max(wanted) / 50


@pytest.fixture
def room():
    room = Room()
    room.player.play(SCALE)
    return room


def test_a_tune_is_heard_whole_across_a_slow_frame(room):
    room.frames(15)
    room.frames(1, each=LEAD - FRAME)
    room.frames(60)
    assert same(room.heard, whole(SCALE, len(room.heard)))
    assert room.sound.exhausted


def test_a_new_sound_does_not_wait_behind_the_old(room):
    room.frames(20)
    room.player.play(beep := mml.parse("O5 C4"))
    room.frames(5)
    assert same(room.heard[20 * FRAME :], whole(beep, 5 * FRAME))


def test_sound_that_is_allowed_late_joins_the_tune_where_it_is(room):
    room.running = False
    room.frames(31)
    room.running = True
    room.frames(10)
    assert not any(room.heard[: 31 * FRAME])
    assert same(room.heard[-5 * FRAME :], whole(SCALE, 40 * FRAME)[-5 * FRAME :])


def test_a_sound_that_ended_unheard_stays_unheard(room):
    room.running = False
    room.frames(61)
    room.running = True
    room.frames(10)
    assert not any(room.heard)


def test_after_a_hidden_tab_the_picture_and_the_sound_go_on_together(room):
    room.frames(15)
    played = 15 * FRAME + room.ahead
    room.frames(1, each=5 * RATE)
    room.frames(5)
    assert room.sound.position * RATE == pytest.approx(played + 6 * FRAME, abs=FRAME)
    assert same(room.heard[-5 * FRAME :], whole(SCALE, played + 6 * FRAME)[-5 * FRAME :])

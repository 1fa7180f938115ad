"""The open microphone, through real devices in the virtual room."""

import threading
from contextlib import contextmanager

import numpy as np

from tests.room import speech, wait_until
from voice_host._audio.activity import Segmenter
from voice_host._audio.duplex import Duplex
from voice_host._audio.files import quantised
from voice_host._audio.microphone import Microphone
from voice_host._audio.playback import Loudspeaker
from voice_host._audio.sound import RATE

GREETING = "Vítejte u hry Žahour. Dnes hrají Anna a Bořek."
HELP = "Můžete říct pauza, zpět, námitka nebo konec hry."


class Host:
    def __init__(self, microphone, loudspeaker):
        self.loudspeaker = loudspeaker
        self.duplex = Duplex(microphone, loudspeaker)
        self.heard = []
        self.listens = True

    def listen(self):
        while self.listens:
            self.heard.append(self.duplex.read(0.05))

    def say(self, text):
        self.loudspeaker.play(0.5 * speech(text), RATE)

    def finish(self, seconds=1.5):
        """Returns all that it has heard."""
        wait_until(lambda: not self.loudspeaker.busy and not self.duplex.deaf)
        wanted = sum(map(len, self.heard)) + seconds * RATE
        wait_until(lambda: sum(map(len, self.heard)) > wanted)
        return np.concatenate(self.heard)


@contextmanager
def listening_host():
    with Microphone() as microphone, Loudspeaker() as loudspeaker:
        host = Host(microphone, loudspeaker)
        thread = threading.Thread(target=host.listen)
        thread.start()
        try:
            wait_until(lambda: sum(map(len, host.heard)) > RATE / 2)
            yield host
        finally:
            host.listens = False
            thread.join()


def test_a_player_is_heard_over_a_late_loudspeaker_and_the_host_never(lagging_room):
    with listening_host() as host:
        assert host.duplex.cancels is None
        host.say(GREETING)
        wait_until(lambda: host.duplex.deaf)
        assert Segmenter().feed(host.finish(0.5)) == []
        assert host.duplex.cancels
        host.say(HELP)
        word = speech("žirafa", "cs+f3")
        lagging_room.say(np.pad(0.5 * word, (RATE, 0)))
        heard = host.finish()
    [segment] = Segmenter().feed(heard)
    assert abs(segment.end - segment.start - len(word) / RATE) < 0.2
    assert np.array_equal(heard, quantised(heard))


def test_behind_an_overdriven_loudspeaker_it_hears_only_between_the_lines(lagging_room):
    lagging_room.overdrive()
    word = speech("žirafa", "cs+f3")
    with listening_host() as host:
        for line in (GREETING, HELP, GREETING):
            host.say(line)
        wait_until(lambda: host.duplex.cancels is False, 30)
        assert host.duplex.deaf
        assert Segmenter().feed(host.finish(0.1)) == []
        lagging_room.say(0.5 * word)
        [segment] = Segmenter().feed(host.finish())
    assert abs(segment.end - segment.start - len(word) / RATE) < 0.2

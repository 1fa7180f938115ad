"""Holds one sound device open, in a process of its own: `device_worker.py input|output`.

It prints the devices as a line of JSON, reads the line that chooses one, and prints the facts of
the stream. A line with "fault" may come in place of either. Then float32 blocks flow, and each
block of output is asked for with one byte. It ends with its standard input.
"""

import json
import os
import queue
import signal
import sys
import threading
from typing import Any, BinaryIO


class _Worker:
    def __init__(self, kind: str, to_game: BinaryIO) -> None:
        self._kind = kind
        self._to_game = to_game
        self._blocks: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._introduced = threading.Event()  # no block may overtake the stream's facts

    def run(self) -> None:
        try:
            import sounddevice
        except Exception as error:  # the import starts PortAudio, whose error class it would define
            fault = "missing" if isinstance(error, OSError) else "not started"
            self._reply(fault=fault, cause=str(error))
            return
        try:
            found = sounddevice.query_devices()
            names = [(d["index"], d["name"]) for d in found if d[f"max_{self._kind}_channels"]]
            self._reply(devices=names)
            stream = self._open(sounddevice, **json.loads(sys.stdin.buffer.readline()))
        except (sounddevice.PortAudioError, ValueError) as error:
            self._reply(fault="not opened", cause=str(error))
            return
        size = stream.blocksize * stream.channels * stream.samplesize
        while block := sys.stdin.buffer.read(size):
            self._blocks.put(block)

    def _open(self, library: Any, device: int | None, block: float, buffer: float) -> Any:
        """At the device's own rate, and mono if it allows that. Lengths are in seconds."""
        facts = library.query_devices(device, self._kind)
        rate = round(facts["default_samplerate"])
        hears = self._kind == "input"
        create = library.RawInputStream if hears else library.RawOutputStream
        settings = {
            "device": device,
            "samplerate": rate,
            "blocksize": round(rate * block),
            "dtype": "float32",
            "latency": buffer,
            "callback": self._hear if hears else self._sound,
            "finished_callback": _end,
        }
        try:
            stream = create(channels=1, **settings)
        except library.PortAudioError:
            stream = create(channels=facts[f"max_{self._kind}_channels"], **settings)
        stream.start()
        shape = (stream.blocksize, stream.channels)
        self._reply(name=facts["name"], rate=rate, latency=stream.latency, shape=shape)
        self._introduced.set()
        return stream

    def _hear(self, frames: Any, *_: object) -> None:
        if self._introduced.is_set():
            self._send(bytes(frames))

    def _sound(self, frames: Any, *_: object) -> None:
        if self._introduced.is_set():
            self._send(b"?")
            frames[:] = self._blocks.get()
        else:
            frames[:] = bytes(len(frames))

    def _reply(self, **message: object) -> None:
        self._send(json.dumps(message).encode() + b"\n")

    def _send(self, data: bytes) -> None:
        self._to_game.write(data)
        self._to_game.flush()


def _end() -> None:
    """Skips PortAudio's own closing, which may never return."""
    os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the game's to handle
    with open(os.dup(1), "wb") as to_game:
        os.dup2(2, 1)  # drivers print
        try:
            _Worker(sys.argv[1], to_game).run()
        finally:
            _end()


if __name__ == "__main__":
    main()

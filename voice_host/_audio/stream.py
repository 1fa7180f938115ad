"""A running sound device.

PortAudio lives in a worker process, because only a kill is sure to stop it: when the sound server
dies, its thread can loop for ever and flood standard error. A new worker also sees the devices
that were plugged in meanwhile.
"""

import json
import math
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import numpy as np

from voice_host._audio.sound import Samples
from voice_host._base.errors import UserError
from voice_host._base.worker import start_worker, stop_worker

BLOCK_SECONDS = 0.02
OPEN_SECONDS = 20.0

_BUFFER_SECONDS = 0.08
_NO_LIBRARY = (
    "Chybí zvuková knihovna PortAudio. Na Debianu a Ubuntu ji nainstalujete příkazem "
    "„sudo apt install libportaudio2“, na Fedoře „sudo dnf install portaudio“."
)
_NOT_OPENED = {
    "input": "Mikrofon nelze otevřít ({cause}). Zkontrolujte, že je připojený, "
    "a zavřete programy, které ho používají.",
    "output": "Reproduktor nelze otevřít ({cause}). "
    "Připojte ho a v nastavení zvuku ho zvolte jako výstup.",
}


class DeviceError(UserError):
    """The device cannot be opened."""


class Stream:
    """`on_block` runs on the stream's thread. It reads or fills float32 frames by channels.

    `choose` gets the devices' names by their numbers, and returns None for the system's choice.
    """

    def __init__(
        self,
        kind: Literal["input", "output"],
        on_block: Callable[[Samples], None],
        choose: Callable[[dict[int, str]], int | None] = lambda _: None,
    ) -> None:
        self._kind = kind
        self._worker = start_worker(Path(__file__).with_name("device_worker.py"), kind)
        assert self._worker.stdin and self._worker.stdout
        self._to_worker, self._from_worker = self._worker.stdin, self._worker.stdout
        self._on_block = on_block
        pump = self._hear if kind == "input" else self._sound
        self._pump = threading.Thread(target=pump, name=f"sound {kind}", daemon=True)
        try:
            facts = self._open(choose)
        except BaseException:
            self.close()
            raise
        self.name: str = facts["name"]
        self.rate: int = facts["rate"]
        self.latency: float = facts["latency"]
        self._shape: list[int] = facts["shape"]
        self._pump.start()

    @property
    def running(self) -> bool:
        return self._worker.poll() is None

    @property
    def crashed(self) -> bool:
        """The worker died, though its device may be fine."""
        return bool(self._worker.poll())

    def close(self) -> None:
        stop_worker(self._worker)
        if self._pump.is_alive():
            self._pump.join()
        self._from_worker.close()

    def _open(self, choose: Callable[[dict[int, str]], int | None]) -> Any:
        device = choose(dict(self._reply()["devices"]))
        wish = {"device": device, "block": BLOCK_SECONDS, "buffer": _BUFFER_SECONDS}
        self._send(json.dumps(wish).encode() + b"\n")
        return self._reply()

    def _reply(self) -> Any:
        limit = threading.Timer(OPEN_SECONDS, self._worker.kill)
        limit.start()
        try:
            reply = json.loads(self._from_worker.readline())
        except ValueError:
            reply = {"fault": "not started", "cause": "neodpovídá"}
        finally:
            limit.cancel()
        match reply.get("fault"):
            case "missing":
                raise DeviceError(_NO_LIBRARY)
            case "not started":
                raise DeviceError(
                    f"Zvukový systém se nepodařilo spustit ({reply['cause']}). "
                    "Zkontrolujte v nastavení počítače, že zvuk funguje."
                )
            case "not opened":
                raise DeviceError(_NOT_OPENED[self._kind].format(cause=reply["cause"]))
        return reply

    def _hear(self) -> None:
        size = math.prod(self._shape) * np.dtype(np.float32).itemsize
        while len(block := self._from_worker.read(size)) == size:
            self._on_block(np.frombuffer(block, np.float32).reshape(self._shape))

    def _sound(self) -> None:
        while self._from_worker.read(1):
            frames = np.zeros(self._shape, np.float32)
            self._on_block(frames)
            self._send(frames.tobytes())

    def _send(self, data: bytes) -> None:
        with suppress(OSError, ValueError):  # gone or stopped, as the next read finds
            self._to_worker.write(data)
            self._to_worker.flush()

"""The one PortAudio that the microphone and the loudspeaker share."""

import ctypes
import functools
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Literal

from voice_host._errors import UserError

BLOCK_SECONDS = 0.02

_lock = threading.RLock()
_streams: set["Stream"] = set()


class DeviceError(UserError):
    """No sound device can be opened."""


@functools.cache
def _silence_alsa() -> None:
    """Otherwise it reports every late block on standard error, in the middle of the board."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            # Any harmless C function will do. One in Python would wait for the interpreter's lock.
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)


def _library() -> Any:
    _silence_alsa()
    try:
        import sounddevice
    except OSError:
        raise DeviceError(
            "Chybí zvuková knihovna PortAudio. Na Debianu a Ubuntu ji nainstalujete příkazem "
            "„sudo apt install libportaudio2“, na Fedoře „sudo dnf install portaudio“."
        ) from None
    except Exception as error:  # the import starts PortAudio, whose error class it would define
        raise _not_started(error) from None
    return sounddevice


def _not_started(error: Exception) -> DeviceError:
    return DeviceError(
        f"Zvukový systém se nepodařilo spustit ({error}). "
        "Zkontrolujte v nastavení počítače, že zvuk funguje."
    )


@contextmanager
def _without_alsa_chatter() -> Iterator[None]:
    """ALSA answers a missing device with a screenful of C expressions on standard error."""
    if sys.platform != "linux":
        yield
        return
    with open(os.devnull, "wb") as nowhere:
        saved = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(saved, 2)
            os.close(saved)


def devices(kind: Literal["input", "output"]) -> dict[int, str]:
    with _lock:
        library = _library()
        try:
            found = library.query_devices()
        except library.PortAudioError:
            return {}
        return {d["index"]: d["name"] for d in found if d[f"max_{kind}_channels"]}


def refresh() -> None:
    """Looks for devices afresh. PortAudio lists them only as it starts, so all streams close."""
    with _lock:
        library = _library()
        for stream in list(_streams):
            stream.close()
        try:
            if library._initialized:
                library._terminate()
            library._initialize()
        except library.PortAudioError as error:
            raise _not_started(error) from None


class Stream:
    """A running float32 stream at the device's own rate, mono if the device allows it."""

    def __init__(
        self,
        kind: Literal["input", "output"],
        device: int | None,
        buffer_seconds: float,
        callback: Callable[..., None],
    ) -> None:
        with _lock:
            library = _library()
            try:
                with _without_alsa_chatter():
                    self._open(library, kind, device, buffer_seconds, callback)
            except (library.PortAudioError, ValueError) as error:
                raise DeviceError(str(error)) from None
            _streams.add(self)

    def _open(
        self,
        library: Any,
        kind: str,
        device: int | None,
        buffer_seconds: float,
        callback: Callable[..., None],
    ) -> None:
        facts = library.query_devices(device, kind)
        self.name: str = facts["name"]
        self.rate = round(facts["default_samplerate"])
        create = library.InputStream if kind == "input" else library.OutputStream
        settings = {
            "device": device,
            "samplerate": self.rate,
            "blocksize": round(self.rate * BLOCK_SECONDS),
            "dtype": "float32",
            "latency": buffer_seconds,
            "callback": callback,
        }
        try:
            self._stream = create(channels=1, **settings)
        except library.PortAudioError:
            self._stream = create(channels=facts[f"max_{kind}_channels"], **settings)
        self.latency: float = self._stream.latency
        try:
            self._stream.start()
        except library.PortAudioError:
            self._stream.close()
            raise

    @property
    def running(self) -> bool:
        with _lock:
            return self in _streams and bool(self._stream.active)

    def close(self) -> None:
        with _lock:
            if self in _streams:
                _streams.remove(self)
                self._stream.close(ignore_errors=True)

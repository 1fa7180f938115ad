"""A small rotating log for bug reports. Nothing that the table says or types goes into it.

Modules log through `logging.getLogger(__name__)`: states, counts and times, never words or names.
"""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from voice_host._base.paths import log_file

FILE_BYTES = 256 << 10


class _Handler(RotatingFileHandler):
    def emit(self, record: logging.LogRecord) -> None:
        super().emit(record)
        # Windows cannot rotate a file that a second running command holds open.
        with suppress(OSError):
            self.close()

    def handleError(self, record: logging.LogRecord) -> None:
        """A full disk must not fill the terminal."""


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler's text of the error would have its message
        return super().format(record)

    def formatException(self, info: "logging._SysExcInfoType") -> str:
        """Where it was raised, and its type. Its message may quote a word or a name."""
        lines = []
        error, seen = info[1], set()
        while error and id(error) not in seen:
            seen.add(id(error))
            lines.append(type(error).__name__)
            if isinstance(error, OSError):
                lines[-1] += f" {error.errno}"
            for frame in traceback.extract_tb(error.__traceback__):
                place = "/".join(Path(frame.filename).parts[-2:])  # the rest names the user
                lines.append(f"  {place}:{frame.lineno} in {frame.name}")
            error = error.__cause__ or error.__context__
        return "\n".join(lines)


@contextmanager
def keep_log() -> Iterator[None]:
    """A log that cannot be written stops nothing."""
    with suppress(OSError):
        log_file().parent.mkdir(parents=True, exist_ok=True)
    handler = _Handler(log_file(), maxBytes=FILE_BYTES, backupCount=1, encoding="utf-8", delay=True)
    handler.setFormatter(_Formatter("%(asctime)s %(process)d %(levelname)s %(name)s: %(message)s"))
    logger = logging.getLogger("voice_host")
    logger.setLevel(logging.INFO)
    logger.propagate = False  # a library may have pointed the root at the terminal
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)

"""A script in a process of its own, for a library that may hang or crash."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path


def start_worker(script: Path, *arguments: str | Path) -> subprocess.Popen[bytes]:
    """With pipes both ways. Its folder stays off its import path, and its complaints unseen."""
    return subprocess.Popen(
        [sys.executable, "-P", script, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )


def stop_worker(worker: subprocess.Popen[bytes]) -> None:
    """Its output is left for its reader to close."""
    assert worker.stdin
    worker.kill()
    worker.wait()
    with suppress(OSError):
        worker.stdin.close()

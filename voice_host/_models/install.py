"""Gets a model into the folder of models, whole or not at all."""

import errno
import os
import shutil
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from voice_host._base import machine
from voice_host._base.errors import UserError
from voice_host._base.paths import models_dir
from voice_host._models import store
from voice_host._models.catalogue import VOSK, WHISPER_BASE, Model
from voice_host._models.download import RemoteFile, describe, download, hub_files
from voice_host._models.pins import PINS, piper_pin

# Of the download's size, at most.
_PREPARED_SHARE = {"parakeet": 0.3, "whisper": 0.5, "vosk": 2.0, "piper": 0.0}


def install(model: Model, force: bool = False) -> None:
    """Downloads and prepares the model, unless it is there and whole.

    What is there stays until its replacement is complete. The progress goes to standard error.
    """
    if not force and store.state(model, thorough=True) is store.State.READY:
        return
    machine.require_runtime()
    if model.kind != "piper" and model not in (WHISPER_BASE, VOSK) and machine.lacks_avx2():
        print(machine.NO_AVX2, "Stahování přerušíte klávesami Ctrl+C.", file=sys.stderr)
    with _exclusively(model) as work:
        if not force and store.state(model, thorough=True) is store.State.READY:
            return  # another process has done it meanwhile
        source, staged = work / "source", work / "staged"
        _download(model, source)
        _delete(staged)
        try:
            _prepare(model, source, staged)
            store.write_receipt(model, staged)
            _flush(staged)
        except BaseException:
            shutil.rmtree(staged, ignore_errors=True)
            raise
        _set_aside(model, work)
        staged.rename(model.folder)
        _delete(work)


def remove(model: Model) -> bool:
    """Deletes the model and its unfinished download. False if there was neither."""
    if not model.folder.exists() and not _work_folder(model).exists():
        return False
    with _exclusively(model) as work:
        _set_aside(model, work)
        _delete(work)
    return True


def _work_folder(model: Model) -> Path:
    return models_dir() / ".downloads" / model.folder_name


@contextmanager
def _exclusively(model: Model) -> Iterator[Path]:
    work = _work_folder(model)
    try:
        work.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(work.with_name(f"{work.name}.lock"))
        try:
            lock.acquire(blocking=False)
        except Timeout:
            print(f"Model {model.name} právě stahuje jiný proces, čekám na něj.", file=sys.stderr)
            lock.acquire()
        try:
            yield work
        finally:
            lock.release()
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise _disk_full("Disk je plný.") from None
        raise UserError(
            f"Do složky {models_dir()} nelze zapisovat ({error.strerror or error}). "
            "Jinou složku pro modely určí proměnná VOICE_HOST_MODELS."
        ) from None


def _disk_full(reason: str) -> UserError:
    return UserError(
        f"{reason} Model se do složky {models_dir()} nevejde. Uvolněte místo a spusťte příkaz "
        "znovu, nebo proměnnou VOICE_HOST_MODELS určete složku na jiném disku."
    )


def _remote_files(model: Model) -> list[RemoteFile]:
    if model.kind == "vosk":
        return [describe(os.environ.get("VOICE_HOST_VOSK_URL") or model.source)]
    return hub_files(piper_pin(model.source) if model.kind == "piper" else PINS[model.source])


def _download(model: Model, source: Path) -> None:
    files = _remote_files(model)
    source.mkdir(parents=True, exist_ok=True)
    wanted = {path for file in files for path in (source / file.name, file.partial(source))}
    for stale in set(source.iterdir()) - wanted:
        _delete(stale)
    total = sum(file.size for file in files)
    needed = total * (1 + _PREPARED_SHARE[model.kind]) - store.size_on_disk(source)
    if (lacking := needed - shutil.disk_usage(source).free) > 0:
        raise _disk_full(f"Na disku chybí {lacking // 1e6 + 1:.0f} MB.")
    with _progress_bar(f"Stahuji model {model.name} ({total / 1e6:.0f} MB)") as show:
        held = {}
        for file in files:

            def count(size: int, name: str = file.name) -> None:
                held[name] = size
                show(sum(held.values()) / total if total else 0)

            download(file, source, count)


def _prepare(model: Model, source: Path, staged: Path) -> None:
    if model.kind in ("parakeet", "whisper"):
        from voice_host._models import parakeet, whisper

        prepare = parakeet.prepare if model.kind == "parakeet" else whisper.prepare
        staged.mkdir()
        with _progress_bar(f"Připravuji model {model.name}") as show:
            prepare(source, staged, show)
    elif model.kind == "vosk":
        _unpack_vosk(next(source.iterdir()), staged)
    else:
        source.rename(staged)


def _unpack_vosk(archive: Path, staged: Path) -> None:
    unpacked = staged.with_name("unpacked")
    try:
        with zipfile.ZipFile(archive) as content:
            content.extractall(unpacked)  # checks each file's CRC, and keeps paths inside
        next(filter(store.is_vosk_folder, [unpacked, *unpacked.glob("*")])).rename(staged)
    except (zipfile.BadZipFile, zlib.error, EOFError, StopIteration):
        archive.unlink()
        raise UserError(
            f"Stažený soubor {archive.name} je poškozený, nebo v něm není model Vosk. "
            "Zkuste to znovu, případně na jiné síti."
        ) from None
    finally:
        shutil.rmtree(unpacked, ignore_errors=True)


def _flush(folder: Path) -> None:
    """A power cut must not leave a finished folder with unfinished files."""
    for path in folder.rglob("*"):
        if path.is_file():
            with path.open("rb+") as file:
                os.fsync(file.fileno())


def _set_aside(model: Model, work: Path) -> None:
    """One rename, so that nobody meets a half-deleted model."""
    if os.path.lexists(model.folder):
        work.mkdir(exist_ok=True)
        _delete(work / "old")
        model.folder.rename(work / "old")


def _delete(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


@contextmanager
def _progress_bar(title: str) -> Iterator[Callable[[float], None]]:
    console = Console(stderr=True)
    if not console.is_terminal:  # there the bar is drawn only once it is full
        print(f"{title}…", file=sys.stderr, flush=True)
    columns = TextColumn(title), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, redirect_stdout=False) as bar:
        task = bar.add_task(title, total=1)
        yield lambda share: bar.update(task, completed=share)
        bar.update(task, completed=1)

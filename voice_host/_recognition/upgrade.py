"""Gets the best model that suits this computer, without making a game wait for it."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import psutil

from voice_host._base.errors import UserError
from voice_host._base.worker import stop_worker
from voice_host._models.catalogue import PARAKEET, WHISPER, WHISPER_BASE
from voice_host._recognition.engines import chosen_model, load_recogniser
from voice_host._recognition.fitting import fits, shortcoming
from voice_host._recognition.protocol import Recogniser

_COMING = (
    "Hraje se s modelem whisper. Na pozadí stahuji model parakeet (2,5 GB), který slyší lépe; "
    "použiji ho od příštího spuštění. S volbou „--engine whisper“ se nestahuje."
)


@contextmanager
def game_recogniser(
    engine: str | None, model: str | None, tell: Callable[[str], None]
) -> Iterator[Recogniser]:
    """A download that the end of the game interrupts is resumed by the next one."""
    chosen = chosen_model(engine)
    recogniser = load_recogniser(chosen.name if model is None else engine, model)
    is_free_choice = engine is None and model is None
    if is_free_choice and chosen in (WHISPER, WHISPER_BASE) and (fault := shortcoming(PARAKEET)):
        advice = "" if fits(chosen) else f" Ještě lehčí zvolíte „--engine {WHISPER_BASE.name}“."
        tell(f"Tento počítač {fault}, proto poslouchám lehčím modelem {chosen.name}.{advice}")
    if not (is_free_choice and chosen is WHISPER and fits(PARAKEET)):
        yield recogniser
        return
    command = [sys.executable, "-P", "-m", "voice_host", "models", "get", PARAKEET.name]
    quiet = subprocess.DEVNULL
    download = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet)
    try:
        with suppress(psutil.Error):
            psutil.Process(download.pid).nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))
        tell(_COMING)
        yield recogniser
    finally:
        stop_worker(download)


def replay_recogniser(engine: str | None, model: str | None) -> Recogniser:
    """Nobody waits at a table, so the best model is fetched first."""
    if engine is None and model is None and chosen_model() is WHISPER and fits(PARAKEET):
        from voice_host._models.install import install

        try:
            install(PARAKEET)
        except UserError as error:
            print(f"{error} Zatím použiji model {WHISPER.name}.", file=sys.stderr)
    return load_recogniser(engine, model)

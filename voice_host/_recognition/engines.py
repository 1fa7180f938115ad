"""Chooses a recogniser and loads it."""

from collections.abc import Callable
from pathlib import Path

from voice_host._base.errors import UserError
from voice_host._models import store
from voice_host._models.catalogue import ENGINES, WHISPER, Model
from voice_host._recognition.protocol import Recogniser


def chosen_model(engine: str | None = None) -> Model:
    """The named engine's model, else the best one present, else Whisper small."""
    if engine is None:
        return next(filter(store.is_present, ENGINES.values()), WHISPER)
    if engine not in ENGINES:
        raise UserError(f"Rozpoznávač „{engine}“ neznám. Na výběr jsou: {', '.join(ENGINES)}.")
    return ENGINES[engine]


def load_recogniser(engine: str | None = None, model: str | None = None) -> Recogniser:
    """`model` is a folder of the user's. Without it, a missing Whisper model is downloaded."""
    chosen = chosen_model(engine)
    if model is not None:
        return _load_named(Path(model).expanduser(), chosen.kind if engine else None)
    state = store.state(chosen)
    if state is store.State.DAMAGED:
        raise store.damaged(chosen)
    if state is not store.State.READY:
        if chosen.kind != "whisper":
            raise UserError(f"Model {chosen.name} chybí. Stáhne ho příkaz „{chosen.get_command}“.")
        from voice_host._models.install import install

        install(chosen)
    return _load(chosen.kind, chosen.folder, store.damaged(chosen))


def _load_named(folder: Path, kind: str | None) -> Recogniser:
    if not folder.is_dir():
        raise UserError(f"Složka s modelem {folder} neexistuje. Zkontrolujte cestu za --model.")
    failure = UserError(
        f"Ve složce {folder} není použitelný model{f' pro {kind}' if kind else ''}, nebo je "
        "poškozený. Zadejte složku s rozbaleným modelem Vosk, nebo s modelem Whisper, "
        "který připravil příkaz „voice-host models get whisper“."
    )
    return _load(kind or ("vosk" if store.is_vosk_folder(folder) else "whisper"), folder, failure)


def _load(kind: str, folder: Path, failure: UserError) -> Recogniser:
    engine: Callable[[Path], Recogniser]
    if kind == "vosk":
        from voice_host._recognition.vosk_engine import VoskRecogniser

        engine = VoskRecogniser
    else:
        engine = _with_whisper
    try:
        return engine(folder)
    except (UserError, ImportError, MemoryError):
        raise
    except Exception as error:  # the libraries raise plain Exception for a bad file
        raise failure from error


def _with_whisper(folder: Path) -> Recogniser:
    from voice_host._recognition.recogniser import TableRecogniser
    from voice_host._recognition.whisper import engine, model

    whisper = model.Model(folder)
    return TableRecogniser(engine.Whisper(whisper).reader_for, whisper)

"""The folder of models: what it holds, and whether that is whole."""

import hashlib
import json
from enum import Enum
from pathlib import Path

from voice_host._base.errors import UserError
from voice_host._models.catalogue import Model

_RECEIPT = "voice-host-receipt.json"

# Raised whenever the prepared files change. They stand here so that a start need not import onnx.
LAYOUTS = {"parakeet": 1, "whisper": 4}


class State(Enum):
    MISSING = "nestažený"
    READY = "připravený"
    OUTDATED = "zastaralý"  # prepared for another version of the engine
    DAMAGED = "poškozený"


def is_present(model: Model) -> bool:
    try:
        return any(model.folder.iterdir())
    except OSError:
        return False


def state(model: Model, thorough: bool = False) -> State:
    """Compares the files' sizes with their receipt, and their checksums too if `thorough`.

    A folder with no receipt was put there by other means, and only loading it can tell.
    """
    if not is_present(model):
        return State.MISSING
    if not (model.folder / _RECEIPT).exists():
        return State.READY
    try:
        receipt = json.loads((model.folder / _RECEIPT).read_bytes())
        if receipt["layout"] != _layout(model):
            return State.OUTDATED
        for name, (size, checksum) in receipt["files"].items():
            path = model.folder / name
            if path.stat().st_size != size or (thorough and _checksum(path) != checksum):
                return State.DAMAGED
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return State.DAMAGED
    return State.READY


def write_receipt(model: Model, folder: Path) -> None:
    files = {
        path.relative_to(folder).as_posix(): (path.stat().st_size, _checksum(path))
        for path in _files(folder)
    }
    receipt = {"source": model.source, "layout": _layout(model), "files": files}
    (folder / _RECEIPT).write_text(json.dumps(receipt, indent=1), encoding="utf-8")


def damaged(model: Model) -> UserError:
    return UserError(
        f"Model {model.name} ve složce {model.folder} je poškozený. "
        f"Stáhněte ho znovu příkazem „{model.get_command} --force“."
    )


def size_on_disk(folder: Path) -> int:
    return sum(path.stat().st_size for path in _files(folder))


def is_vosk_folder(folder: Path) -> bool:
    return (folder / "am" / "final.mdl").is_file() or (folder / "final.mdl").is_file()


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _layout(model: Model) -> int:
    return LAYOUTS.get(model.kind, 1)

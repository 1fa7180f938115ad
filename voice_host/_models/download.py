"""Downloads that resume after an interruption and are verified."""

import hashlib
import logging
import os
import re
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

import requests
import truststore
from urllib3 import Retry
from urllib3.exceptions import InvalidHeader

from voice_host._base.errors import UserError
from voice_host._models.pins import Pin

RETRY_SECONDS = 1.0
_FRUITLESS_ATTEMPTS = 3
_WAITS = 5
_UNSTATED_WAIT_SECONDS = 30
_LONGEST_WAIT_SECONDS = 3600
_TIMEOUT = (15, 120)  # seconds to connect, and to wait for more data
_CHUNK_BYTES = 1 << 16
_AS_STORED = {"Accept-Encoding": "identity"}  # sizes and ranges must count the file's own bytes

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class RemoteFile:
    url: str
    name: str
    size: int  # 0 when the server does not tell
    version: str
    digest: str | None = None  # SHA-256 of a large file, git's blob SHA-1 of a small one

    def partial(self, folder: Path) -> Path:
        """Named after the version, so that parts of two versions are never joined."""
        mark = hashlib.sha256(f"{self.version} {self.size}".encode()).hexdigest()[:16]
        return folder / f"{self.name}.{mark}.part"


def hub_files(pin: Pin) -> list[RemoteFile]:
    hub = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    files = []
    for path, digest in pin.digests.items():
        file = describe(f"{hub}/{pin.repository}/resolve/{pin.revision}/{quote(path)}", on_hub=True)
        files.append(replace(file, digest=digest or file.digest))
    return files


def describe(url: str, on_hub: bool = False) -> RemoteFile:
    try:
        response = _request("HEAD", url, _AS_STORED)
        response.close()
    except requests.RequestException as error:
        raise _failure(url, error) from None
    # The hub names a file's checksum as it redirects to the storage, whose own ETag is no checksum.
    steps = [*response.history, response]
    linked = [step.headers["X-Linked-ETag"] for step in steps if "X-Linked-ETag" in step.headers]
    tag = (linked[0] if linked else response.headers.get("ETag", "")).removeprefix("W/").strip('"')
    length = response.headers.get("Content-Length", "")
    return RemoteFile(
        url,
        name=unquote(urlsplit(url).path).rsplit("/", 1)[-1],
        size=int(length) if length.isdecimal() else 0,
        version=tag or response.headers.get("Last-Modified", ""),
        digest=tag if on_hub and re.fullmatch(r"[0-9a-f]{40}|[0-9a-f]{64}", tag) else None,
    )


def download(file: RemoteFile, folder: Path, progress: Callable[[int], None]) -> Path:
    """Fetches the file into the folder. `progress` gets the count of its bytes held so far."""
    target, partial = folder / file.name, file.partial(folder)
    if target.exists():  # from a run that was interrupted later on
        target.replace(partial)
    if partial.exists():
        _fetch(file, partial, progress)
        if not _is_intact(file, partial):
            partial.unlink()
    if not partial.exists():
        _fetch(file, partial, progress)
        if not _is_intact(file, partial):
            partial.unlink()
            raise UserError(
                f"Stažený soubor {file.name} je poškozený. Zkuste to znovu, případně na jiné síti."
            )
    return partial.replace(target)


def _fetch(file: RemoteFile, partial: Path, progress: Callable[[int], None]) -> None:
    partial.touch()
    fruitless = 0
    most = partial.stat().st_size
    while True:
        try:
            _fetch_rest(file, partial, progress)
            return
        except requests.RequestException as error:
            held = partial.stat().st_size
            fruitless = 0 if held > most else fruitless + 1
            most = max(most, held)
            if fruitless >= _FRUITLESS_ATTEMPTS:
                raise _failure(file.url, error) from None
            time.sleep(RETRY_SECONDS)


def _fetch_rest(file: RemoteFile, partial: Path, progress: Callable[[int], None]) -> None:
    held = partial.stat().st_size if file.size else 0
    progress(held)
    if held >= file.size > 0:
        return
    headers = _AS_STORED | ({"Range": f"bytes={held}-"} if held else {})
    with _request("GET", file.url, headers) as response:
        if response.status_code != requests.codes.partial_content:
            held = 0
        with partial.open("ab" if held else "wb") as output:
            for chunk in response.iter_content(_CHUNK_BYTES):
                held += output.write(chunk)
                progress(held)
    if held < file.size:
        raise requests.ConnectionError("the transfer ended early")


def _request(method: str, url: str, headers: dict[str, str]) -> requests.Response:
    """A good answer, for which it waits as long as a busy server says."""
    truststore.inject_into_ssl()  # school and office networks sign with a certificate of their own
    for waits_left in reversed(range(_WAITS + 1)):
        response = requests.request(method, url, headers=headers, timeout=_TIMEOUT, stream=True)
        if response.ok:
            break
        response.close()
        if response.status_code != requests.codes.too_many_requests:
            response.raise_for_status()
        seconds = _asked_wait(response)
        if not waits_left or seconds > _LONGEST_WAIT_SECONDS:
            raise UserError(
                f"Server {urlsplit(url).hostname} teď další stahování odmítá (chyba 429). Zkuste "
                f"to za {seconds // 60 + 1:.0f} min; stahování naváže tam, kde skončilo."
            )
        _log.info("waiting %.0f s after a 429", seconds)
        print(f"Server je vytížený. Počkám {seconds:.0f} s a budu pokračovat.", file=sys.stderr)
        time.sleep(seconds)
    return response


def _asked_wait(response: requests.Response) -> float:
    # The hub's own header reads: "resolvers";r=0;t=55
    if reset := re.search(r";\s*t=(\d{1,9})", response.headers.get("RateLimit", "")):
        return int(reset[1]) + 1  # it rounds down
    try:
        return Retry().parse_retry_after(response.headers.get("Retry-After", ""))
    except InvalidHeader:
        return _UNSTATED_WAIT_SECONDS


def _is_intact(file: RemoteFile, path: Path) -> bool:
    size = path.stat().st_size
    if file.size and size != file.size:
        return False
    if file.digest is None:
        return True
    start = hashlib.sha256() if len(file.digest) == 64 else hashlib.sha1(b"blob %d\0" % size)
    with path.open("rb") as content:
        return hashlib.file_digest(content, lambda: start).hexdigest() == file.digest


def _failure(url: str, error: requests.RequestException) -> UserError:
    _log.warning("a download failed: %s", type(error).__name__)
    if isinstance(error, requests.exceptions.SSLError):
        return UserError(
            f"Spojení se serverem {urlsplit(url).hostname} nejde zabezpečit. Zkontrolujte datum "
            "a čas v počítači. Ve školní či firemní síti požádejte správce o její certifikát, "
            "nebo model stáhněte na jiné síti."
        )
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return UserError(
            f"Server nevydal soubor {url} (chyba {error.response.status_code}). "
            "Zkontrolujte název modelu, nebo to zkuste později."
        )
    if isinstance(error, ValueError):
        return UserError(
            f"„{url}“ není platná adresa. Opravte proměnnou HF_ENDPOINT nebo VOICE_HOST_VOSK_URL."
        )
    return UserError(
        f"Model nelze stáhnout, spojení se serverem {urlsplit(url).hostname} selhalo. "
        "Připojte se k internetu a spusťte příkaz znovu; stahování naváže tam, kde skončilo. "
        "Ke hře už potom internet potřeba není."
    )

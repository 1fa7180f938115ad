"""Serves a game's page from a thread of its own."""

import asyncio
import io
import mimetypes
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from voice_host._host.stage import Stage
from voice_host._screen.browser import open_browser
from voice_host._screen.clients import Clients
from voice_host._screen.guard import Guard, new_secret
from voice_host._screen.network import LOOPBACK, lan_addresses, listen

LARGEST_MESSAGE = 64 * 1024  # bytes; a whole set-up with an 8×8 board takes about 3 kB

_SHELL = Path(__file__).with_name("web")
_FAREWELL_SECONDS = 1  # for the last view to reach a slow client
# Windows takes these from its registry, where they are often wrong, and browsers then refuse them.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@contextmanager
def open_screen(
    stage: Stage, pages: Path, port: int | None, lan: bool, browser: bool
) -> Iterator[str]:
    """Yields the text that tells the table where the page is. `pages` holds its index.html."""
    outside = lan_addresses() if lan else []
    secret = new_secret() if lan else None
    with ExitStack() as stack:
        sockets = [stack.enter_context(s) for s in listen([LOOPBACK, *outside], port)]
        port = int(sockets[0].getsockname()[1])
        path = f"/{secret}/" if secret else "/"
        local, *shared = (f"http://{address}:{port}{path}" for address in (LOOPBACK, *outside))
        invitation = shared[0] if shared else None
        clients = Clients(stage, invitation)
        site = _site(pages, clients, invitation)
        server = _server(Guard(site, [LOOPBACK, "localhost", *outside], port, secret))

        async def serve() -> None:
            serving = asyncio.create_task(server.serve(sockets))
            await clients.until_closed(_FAREWELL_SECONDS)
            server.should_exit = True
            await serving

        thread = threading.Thread(target=lambda: asyncio.run(serve()), name="screen", daemon=True)
        thread.start()
        stack.callback(thread.join, 3 * _FAREWELL_SECONDS)
        stack.callback(clients.close)
        if browser:
            open_browser(local)
        yield _directions(local, shared)


def _site(pages: Path, clients: Clients, invitation: str | None) -> Starlette:
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    routes: list[BaseRoute] = [WebSocketRoute("/socket", clients.serve)]
    if invitation:

        async def qr_code(request: Request) -> Response:
            return Response(_qr_picture(invitation), media_type="image/svg+xml")

        routes.append(Route("/qr.svg", qr_code))
    routes.append(Mount("/shell", StaticFiles(directory=_SHELL)))
    routes.append(Mount("/", StaticFiles(directory=pages, html=True)))
    return Starlette(routes=routes)


def _server(app: Guard) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        lifespan="off",
        log_config=None,
        log_level="critical",  # the terminal belongs to the game
        access_log=False,
        proxy_headers=False,
        server_header=False,
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=_FAREWELL_SECONDS,
    )
    return uvicorn.Server(config)


def _directions(local: str, shared: list[str]) -> str:
    lines = [f"Hrací plán najdete v prohlížeči na adrese {local}"]
    if shared:
        lines.append(f"Televize nebo telefon ve stejné síti se připojí na {shared[0]}")
        lines += [f"V jiné síti tohoto počítače na {address}" for address in shared[1:]]
        lines.append(_qr_text(shared[0]))
    return "\n".join(lines)


def _qr_text(address: str) -> str:
    import segno

    text = io.StringIO()
    segno.make_qr(address).terminal(text, compact=True)
    return text.getvalue().rstrip("\n")


def _qr_picture(address: str) -> bytes:
    import segno

    picture = io.BytesIO()
    segno.make_qr(address).save(picture, kind="svg", light="white", omitsize=True)
    return picture.getvalue()

"""Opens the page in the desktop's browser."""

import os
import subprocess
import sys
import threading


def open_browser(address: str) -> None:
    """Does nothing without a desktop. A process of its own keeps the browser off our terminal."""
    has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.platform not in ("win32", "darwin") and not has_display:
        return
    # Without TERM, `webbrowser` does not fall back on a text browser.
    environment = {name: value for name, value in os.environ.items() if name != "TERM"}
    process = subprocess.Popen(
        [sys.executable, "-I", "-m", "webbrowser", "-t", address],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=environment,
        start_new_session=True,  # Ctrl-C ends the game, not the browser
    )
    threading.Thread(target=process.wait, name="browser", daemon=True).start()

import signal

import pytest

pytest_plugins = [
    "tests.sharing",
    "tests.room",
    "tests.screen.table",
    "tests.zahour.games",
    "tests.host.table",
]


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and the programs under test would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def own_user_folders(monkeypatch, tmp_path_factory):
    """Keeps the tests away from the games, voices and words of whoever runs them."""
    home = tmp_path_factory.mktemp("user")
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    monkeypatch.setenv("XDG_STATE_HOME", str(home / "state"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "config"))

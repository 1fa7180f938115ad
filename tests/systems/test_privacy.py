"""What leaves the computer during a game, and what the log keeps."""

import json
import logging
import os
import re
import subprocess
import sys
from urllib.request import urlopen

import psutil
import pytest

from tests.room import wait_until
from tests.screen.table import ADDRESS
from tests.zahour.games import game, save
from voice_host._base import log
from voice_host._base.paths import log_file

CALLS = "trace=bind,connect,sendto,sendmsg,sendmmsg"
PEER = re.compile(r'sin6?_port=htons\((\d+)\).*?"([\da-f.:]+)"')


@pytest.fixture
def traced(tmp_path, monkeypatch):
    """The command under strace, which writes what all its processes do with sockets to `trace`."""
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")  # the program must set it by itself
    strace = ["strace", "--follow-forks", "--seccomp-bpf", "-e", CALLS, "-o", tmp_path / "trace"]
    return [*strace, sys.executable, "-m", "voice_host"]


def test_a_whole_game_opens_no_connection_and_stays_out_of_the_log(traced, tmp_path):
    result = json.loads(subprocess.check_output([*traced, "replay", "--example", "--json"]))
    assert len(result["rounds"]) == 9
    assert PEER.findall((tmp_path / "trace").read_text()) == []
    kept = log_file().read_text(encoding="utf-8")
    assert "replay ended with status 0" in kept
    awards = [award for round_ in result["rounds"] for award in round_["awards"]]
    for award in awards:
        assert not re.search("|".join([award["player"], *award["words"]]), kept, re.I)
    assert awards


def test_the_microphone_the_voice_and_the_page_stay_on_the_loopback(room, traced, tmp_path):
    events, output = tmp_path / "events", tmp_path / "output"
    events.touch()
    config = save(tmp_path / "game.yaml", game(variant="timed", seconds=0.5, letters=["P"]))
    play = [
        "play",
        "--brief",
        "--no-browser",
        "--port",
        "0",
        "--config",
        config,
        "--events",
        events,
    ]
    with (
        output.open("wb") as file,
        subprocess.Popen([*traced, *play], stdin=subprocess.PIPE, stdout=file) as process,
    ):
        try:
            wait_until(lambda: "round_ended" in events.read_text(), 90)
            urlopen(ADDRESS.search(output.read_text())[0]).close()
        finally:
            for child in psutil.Process(process.pid).children():
                child.kill()
    peers = PEER.findall((tmp_path / "trace").read_text())
    assert {address for _, address in peers} - {"::1"} == {"127.0.0.1"}
    assert "53" not in {port for port, _ in peers}  # a look-up through a local resolver


def test_telemetry_is_off_whatever_the_environment_says():
    program = "import os, voice_host; os.system('echo $ORT_DISABLE_TELEMETRY')"
    env = os.environ | {"ORT_DISABLE_TELEMETRY": "0"}
    assert subprocess.check_output([sys.executable, "-c", program], env=env) == b"1\n"


def test_the_log_keeps_where_an_error_arose_and_not_what_it_quotes():
    line = "Bořek: žirafa"
    with log.keep_log():
        try:
            try:
                {}[line]
            except KeyError as error:
                raise ValueError(line) from error
        except ValueError:
            logging.getLogger("voice_host.test").exception("a round failed")
    kept = log_file().read_text(encoding="utf-8")
    assert re.search(r"ValueError\n  systems/test_privacy.py:\d+ .*\nKeyError", kept)
    assert "žirafa" not in kept


def test_the_log_stays_small(monkeypatch):
    monkeypatch.setattr(log, "FILE_BYTES", 2000)
    with log.keep_log():
        for number in range(200):
            logging.getLogger("voice_host.test").info("round %d", number)
    assert sum(path.stat().st_size for path in log_file().parent.iterdir()) <= 4000
    assert log_file().read_text().endswith("round 199\n")


@pytest.mark.parametrize("fault", ["no folder", "full disk"])
def test_a_log_that_cannot_be_written_goes_unnoticed(fault, monkeypatch, tmp_path, capsys):
    (tmp_path / "voice-host.log").symlink_to("/dev/full")
    path = tmp_path / "voice-host.log" / ("below" if fault == "no folder" else "")
    monkeypatch.setattr(log, "log_file", lambda: path)
    with log.keep_log():
        logging.getLogger("voice_host.test").warning("a device was lost")
    assert capsys.readouterr() == ("", "")

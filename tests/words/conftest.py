import json
from types import SimpleNamespace

import pytest

from voice_host._app.main import main
from voice_host._words import library


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture
def entries_of(run):
    def entries_of(category, *words):
        lines = run("check", category, *words, "--json").out.splitlines()
        return [json.loads(line)["entry"] for line in lines]

    return entries_of


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """A small folder in place of lexicons/, safe to write to."""
    folder = tmp_path / "lexicons"
    folder.mkdir()
    library.shipped_words()  # cached, so it must not be filled from this folder
    files = {
        "savec": "name: savec\nentries:\n  - kočka | kocour\n  - pes\n",
        "zvire": "name: zvíře (obecně)\ngeneral: true\nincludes: [savec]\nentries:\n  - čáp\n",
        "mesto": "name: město\nentries:\n  - Brno\n",
    }
    for name, text in files.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    monkeypatch.setattr(library, "lexicons_dir", lambda: folder)
    return folder


@pytest.fixture
def mine(tmp_path, monkeypatch):
    """The user's lexicons, on any system."""
    monkeypatch.setattr(library, "data_dir", lambda: tmp_path / "user")
    library.user_lexicons_dir().mkdir(parents=True)
    return library.user_lexicons_dir()

import re

import pytest

from voice_host._base.textfile import write_text

FILES = {
    "a.yaml": """name: a
includes: [savci, b]
twins: [nic, a]
entries:
  - lev
  - Lev
  - pes
  - lvice | lev
  - sоva
  - krokodíl
  - velboud
  - veevrka
  - {a: b}
  - axolotl
  - žirfa
  - gingko | ginkgo
""",
    "b.yaml": "name: b\nincludes: [a, savec]",
    "c.yaml": "name: c\nentries: [",
    "d.yaml": "name: jiné",
    "e.yaml.txt": "name: e",
    "savec.yaml": "name: savec\nentries:\n  - kočka\n  - pes | pejsek\n  - žirafa",
}
FAULTS = [
    ("a.yaml:2", "„savci“ neexistuje. Nemysleli jste „savec“"),
    ("a.yaml:2", "navzájem"),
    ("a.yaml:3", "„nic“ neexistuje"),
    ("a.yaml:3", "sama na sebe"),
    ("a.yaml:6", "duplicita.*řádku 5"),
    ("a.yaml:7", "duplicita.*savec.yaml"),
    ("a.yaml:8", "duplicita.*řádku 5"),
    ("a.yaml:9", "CYRILLIC"),
    ("a.yaml:10", "překlep.*krokodýl"),
    ("a.yaml:11", "překlep.*velbloud"),
    ("a.yaml:12", "překlep.*veverka"),
    ("a.yaml:13", "čekám text"),
    ("a.yaml:15", "překlep.*žirafa"),
    ("b.yaml:2", "navzájem"),
    ("c.yaml:[23]", "chybný zápis"),
    ("d.yaml:1", "jine.yaml"),
    ("e.yaml.txt:1", "Přejmenujte"),
    ("savec.yaml:3", "duplicita"),
]


@pytest.mark.usefixtures("shipped")
def test_each_fault_is_found_with_its_line_and_nothing_else(run, mine):
    for name, text in FILES.items():
        write_text(mine / name, text)
    result = run("lexicon", "check")
    assert result.status == 1
    assert [f for f in FAULTS if not re.search(f"{f[0]}: .*{f[1]}", result.out)] == []
    assert len(result.out.splitlines()) == len(FAULTS)


@pytest.mark.usefixtures("shipped")
def test_a_confirmed_word_is_no_typo(run):
    run("lexicon", "add", "--checkout", "město", "Doubrawa")
    assert "„doubrawa“" in run("lexicon", "check").out
    run("lexicon", "confirm", "--checkout", "Doubrawa")
    assert run("lexicon", "check").status == 0

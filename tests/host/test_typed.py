import pytest

from voice_host._base.document import from_data
from voice_host._host.announcer import Announcer
from voice_host._host.host import Host, refusal
from voice_host._host.inbox import END_OF_INPUT, Action, Inbox, typed_line
from voice_host._host.lines import Lines
from voice_host._host.stage import Stage
from voice_host._host.typed import split_speaker, typed_action
from voice_host._words.language import commands

NAMES = ["Anna", "Anna Marie", "Ano", "A:B", "Šimon", "Ema 😀", "Ema 😎"]


@pytest.mark.parametrize(
    ("line", "speaker", "text"),
    [
        ("anna : houba: hřib bedla", "Anna", "houba: hřib bedla"),
        ("ANNA MARIE:hřib", "Anna Marie", "hřib"),
        ("A:B: houba: hřib", "A:B", "houba: hřib"),
        ("sim: hřib", "Šimon", "hřib"),
        ("Ema 😎: hřib", "Ema 😎", "hřib"),
        ("An: hřib", None, "An: hřib"),
        ("hřib bedla", None, "hřib bedla"),
    ],
)
def test_a_line_names_its_speaker(line, speaker, text):
    name, rest = split_speaker(line, NAMES)
    assert (name, rest.strip()) == (speaker, text)


@pytest.mark.parametrize(
    ("line", "name"), [("Ano: ne", "no"), ("Ano: počkej", None), ("Anna: Zpět!", "undo")]
)
def test_a_speakers_name_is_no_command(line, name):
    action = typed_action(line, commands(), None)
    assert (action and action.name) == name


@pytest.mark.parametrize("name", NAMES)
def test_a_buttons_label_can_be_typed(name):
    prompt = {"options": [{"label": n, "action": "whose", "value": n} for n in NAMES]}
    action = typed_action(name.lower(), commands(), prompt)
    assert (action.name, action.value) == ("whose", name)


def test_a_complaint_goes_once_the_question_is_answered():
    inbox, notices = Inbox(), []
    stage = Stage(inbox)
    stage.watch(lambda changed: notices.append(changed.get("notice")))
    host = Host(stage, inbox, Lines("lines.yaml"), Announcer(stage, inbox, pace=False), None)
    inbox.put(typed_line("snad"))
    inbox.put(Action("yes"))
    assert host.confirm("Opravdu?")
    assert "Nerozumím. Napište „ano“ nebo „ne“." in notices and stage.view["notice"] is None


def test_a_key_cuts_an_announcement_and_the_end_of_input_does_not():
    inbox, said = Inbox(), []
    announcer = Announcer(Stage(inbox), inbox, pace=False)
    announcer._voice_over = said.append
    inbox.put(typed_line(""))
    inbox.put(Action(END_OF_INPUT, source="typed"))
    announcer.say("První.")
    announcer.say("Druhá.")
    assert said == ["Druhá."]


def test_a_refused_click_names_no_key_of_the_form():
    error = from_data({"value": "Dana"}).required("value").error("poslední hráč odejít nemůže.")
    assert refusal(error) == "Poslední hráč odejít nemůže."

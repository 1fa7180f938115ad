"""The speech worker on macOS and Windows, against fakes of the systems' speech interfaces."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import pyttsx3

from voice_host._tts import worker

LINES = ["Písmeno K.", "Anna získává pole.", "Další kolo."]
ONECORE, CLASSIC = (
    rf"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\{name}\Voices" for name in ("Speech_OneCore", "Speech")
)


class Cocoa:
    """A run loop whose timers fire before speech ends, under pyttsx3's real driver for macOS."""

    def __init__(self):
        self.timers, self.speech, self.voice, self.running = [], None, None, False

    def __getattr__(self, selector):
        return lambda *_: self  # alloc, init, currentRunLoop and the like

    def availableVoices(self):
        return ["en_US Samantha", "cs_CZ Zuzana"]

    def attributesForVoice_(self, voice):
        locale, name = voice.split()
        return {"VoiceIdentifier": voice, "VoiceName": name, "VoiceLocaleIdentifier": locale}

    def setVoice_(self, voice):
        self.voice = voice

    def setDelegate_(self, delegate):
        self.delegate = delegate

    def fileURLWithPath_(self, path):
        return Path(path)

    def startSpeakingString_toURL_(self, text, path):
        path.write_bytes(b"")
        self.speech = text, path

    def stopSpeaking(self):
        self.speech = None

    def scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_(self, _, target, *__):
        self.timers.append(target.onPumpFirst_)
        self.running = True

    def runMode_beforeDate_(self, *_):
        if self.timers:
            self.timers.pop()(None)
        elif self.running:
            (text, path), self.speech = self.speech, None
            path.write_text(f"{self.voice}: {text}", encoding="utf-8")
            self.delegate.speechSynthesizer_didFinishSpeaking_(self, True)
        return self.running

    def stopEventLoop(self):
        self.running = False


class NSObject:
    alloc = classmethod(lambda cls: cls())
    init = lambda self: self  # noqa: E731


class Stopper(NSObject):
    shouldRun = init = NSObject.init
    addRunLoopStopper_toRunLoop_ = removeRunLoopStopperFromRunLoop_ = lambda *_: None


def test_on_macos_every_line_sounds(monkeypatch):
    cocoa = Cocoa()
    classes = ("NSURL", "NSDate", "NSDefaultRunLoopMode", "NSRunLoop", "NSTimer")
    modules = {
        "objc": {"python_method": lambda method: method, "super": super},
        "AppKit": {"NSSpeechSynthesizer": cocoa},
        "Foundation": dict.fromkeys(classes, cocoa) | {"NSObject": NSObject},
        "PyObjCTools": {"AppHelper": cocoa},
        "PyObjCTools.AppHelper": {"PyObjCAppHelperRunLoopStopper": Stopper},
    }
    for name, content in modules.items():
        monkeypatch.setitem(sys.modules, name, SimpleNamespace(**content))
    monkeypatch.setattr(pyttsx3, "init", lambda: pyttsx3.Engine("nsss"))
    monkeypatch.setattr(worker, "_USES_ESPEAK", False)
    voice = worker.Pyttsx3Voice()
    assert [voice.render(line).decode() for line in LINES] == [
        f"cs_CZ Zuzana: {line}" for line in LINES
    ]


class COMError(Exception):
    pass


def install_sapi(monkeypatch, registry):
    """`registry` gives each category's voices with their languages."""

    class Category:
        def SetId(self, name, create):
            if name not in registry:
                raise COMError
            self.voices = registry[name]

        def EnumerateTokens(self, required, optional):
            tokens = [
                SimpleNamespace(GetDescription=lambda name=name: name)
                for name, language in self.voices.items()
                if required == f"Language={language}"
            ]
            return SimpleNamespace(Count=len(tokens), Item=tokens.__getitem__)

    class Stream:
        def Open(self, path, mode):
            assert mode == 3  # SSFMCreateForWrite
            self.path = Path(path)

        def Close(self):
            self.path.write_text(self.sound, encoding="utf-8")

    class Voice:
        def Speak(self, text, flags):
            assert not flags & 1  # SVSFlagsAsync would return before the sound is written
            self.AudioOutputStream.sound = f"{self.Voice.GetDescription()}: {text}"

    classes = {"SpObjectTokenCategory": Category, "SpFileStream": Stream, "SpVoice": Voice}
    client = SimpleNamespace(CreateObject=lambda name: classes[name.removeprefix("SAPI.")]())
    monkeypatch.setitem(sys.modules, "comtypes", SimpleNamespace(client=client, COMError=COMError))
    monkeypatch.setitem(sys.modules, "comtypes.client", client)


@pytest.mark.parametrize(
    "registry",
    [
        {ONECORE: {"David": "409", "Jakub": "405"}, CLASSIC: {"Zira": "409"}},
        {ONECORE: {"David": "409"}, CLASSIC: {"Jakub": "405"}},
        {CLASSIC: {"Zira": "409", "Jakub": "405"}},
    ],
)
def test_on_windows_the_czech_voice_is_found_and_says_every_line(monkeypatch, registry):
    install_sapi(monkeypatch, registry)
    voice = worker.WindowsVoice()
    assert [voice.render(line).decode() for line in LINES] == [f"Jakub: {line}" for line in LINES]


def test_on_windows_no_other_language_stands_in(monkeypatch):
    install_sapi(monkeypatch, {ONECORE: {"Filip": "41B"}, CLASSIC: {"Zira": "409"}})
    with pytest.raises(LookupError):
        worker.WindowsVoice()


def test_piper_gives_espeak_no_path_with_accents(monkeypatch, tmp_path):
    def load(model, espeak_data_dir):
        assert Path(model).is_file()
        assert Path(espeak_data_dir.encode("ascii").decode()).is_dir()

    package = tmp_path / "Bořek" / "piper"
    (package / "espeak-ng-data").mkdir(parents=True)
    (tmp_path / "hlas.onnx").touch()
    piper = SimpleNamespace(__file__=package / "__init__.py", PiperVoice=SimpleNamespace(load=load))
    monkeypatch.setitem(sys.modules, "piper", piper)
    monkeypatch.chdir(tmp_path)
    assert worker.PiperVoice("hlas.onnx").name == "Piper hlas"

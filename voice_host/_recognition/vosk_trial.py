"""The process that tries a Vosk model out, since Kaldi aborts on some damaged files.

Its arguments are the model's folder, a sample rate and a limit in seconds. Its input is 16-bit
speech. It ends with status 0 if the model decodes that in time, freely and with a grammar.
"""

import faulthandler
import json
import os
import sys

import vosk


def main() -> None:
    folder, rate, seconds = sys.argv[1:]
    speech = sys.stdin.buffer.read()
    os.chdir(folder)  # on Windows Vosk cannot open a path with accents
    model = vosk.Model(".")
    faulthandler.dump_traceback_later(float(seconds), exit=True)  # works inside C code too

    def decode(*grammar: str) -> str:
        recogniser = vosk.KaldiRecognizer(model, int(rate), *grammar)
        recogniser.SetWords(True)
        recogniser.AcceptWaveform(speech)
        return str(json.loads(recogniser.FinalResult())["text"])

    decode(json.dumps([decode(), "[unk]"], ensure_ascii=False))


if __name__ == "__main__":
    main()

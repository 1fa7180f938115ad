"""Exactly which files make each model. A repository's `main` can move; a commit cannot."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Pin:
    repository: str
    revision: str
    # Each path's SHA-256, or git's blob SHA-1 for a small file. None takes the one the hub names.
    digests: Mapping[str, str | None]


# By the model's source.
PINS = {
    pin.repository: pin
    for pin in (
        Pin(
            "nvidia/parakeet-tdt-0.6b-v3",
            "541d1f99c6b0c3cd0b11a95167540bb8edefd82b",
            {
                "config.json": "969c65410a736e4a3922f968b3481b2418aba786",
                "tokenizer.json": "a10a554cf61e38108756650018d5781ae9675c1d",
                "model.safetensors": (
                    "3a2026366188c8c68598edbbff92f8d11590a08e0ae2e6775544e7b07d6a5e11"
                ),
            },
        ),
        Pin(
            "openai/whisper-small",
            "973afd24965f72e36ca33b3055d56a652f456b4d",
            {
                "config.json": "113bb3efe3a7396f2ea629eef12637bd8085238d",
                "generation_config.json": "d3823179a367fa912e3b911b3d2e71ab2a028290",
                "tokenizer.json": "1e95340ff836fad1b5932e800fb7b8c5e6d78a74",
                "model.safetensors": (
                    "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b"
                ),
            },
        ),
        Pin(
            "openai/whisper-base",
            "e37978b90ca9030d5170a5c07aadb050351a65bb",
            {
                "config.json": "708cca09e7e8a9364e444efe8b4f9c2691fc5f51",
                "generation_config.json": "38eda87a0b22fdb85af5dfa14cf065147337137a",
                "tokenizer.json": "1e95340ff836fad1b5932e800fb7b8c5e6d78a74",
                "model.safetensors": (
                    "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b"
                ),
            },
        ),
    )
}


def piper_pin(voice: str) -> Pin:
    locale, speaker, quality = voice.split("-")
    stem = f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}/{voice}"
    return Pin(
        "rhasspy/piper-voices",
        "787e2bde51f316fdd6727dbe37b765f37c766413",
        dict.fromkeys([f"{stem}.onnx", f"{stem}.onnx.json"]),
    )

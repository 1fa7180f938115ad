"""What a computer may lack, found out before a large download and told with its remedy."""

import importlib
import platform
import sys

from voice_host._base.errors import UserError

NO_AVX2 = (
    "Procesor tohoto počítače nemá instrukce AVX2, takže výchozí model bude pomalý. Doporučuji "
    "menší: hrajte s volbou „--engine whisper-base“."
)


def require_runtime() -> None:
    """Every engine needs onnxruntime, if only to tell speech from silence."""
    try:
        importlib.import_module("onnxruntime")
    except ImportError as error:
        raise unloadable(error) from error


def unloadable(error: ImportError) -> UserError:
    if sys.platform == "win32" and "DLL load failed" in str(error):
        return UserError(
            "V počítači chybí knihovny Microsoft Visual C++, nebo jsou staré. Nainstalujte je "
            "z https://aka.ms/vs/17/release/vc_redist.x64.exe a spusťte příkaz znovu."
        )
    return UserError(
        f"Knihovnu {error.name or 'programu'} nelze načíst v Pythonu {platform.python_version()} "
        f"({platform.machine()}). Nainstalujte program znovu s Pythonem 3.12 podle docs/setup.md."
    )


def lacks_avx2() -> bool:
    """Only Intel's and AMD's processors can lack it. All that numpy runs on have SSE2."""
    features = importlib.import_module("numpy._core._multiarray_umath").__cpu_features__
    return bool(features.get("SSE2") and not features.get("AVX2"))

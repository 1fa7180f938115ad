"""An offline voice referee for Czech party games.

The public interface is the `voice-host` command and its files. Every module is private.
"""

import os

# onnxruntime reports to Microsoft unless this is set before its import. Workers inherit it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

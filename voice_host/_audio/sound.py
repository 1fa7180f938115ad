"""Sound as every part of the program passes it on."""

import numpy as np
from numpy.typing import NDArray

RATE = 16_000
Samples = NDArray[np.float32]  # mono, at RATE, within -1..1
Flags = NDArray[np.bool_]  # one for each sample
Voiceprint = NDArray[np.float32]  # remembered instead of the recording, which is never stored

"""The failure that a user can mend."""

import re

from voice_host._base.text import shortened

_QUOTED = re.compile(r"(?<=„)[^„“]+(?=“)")
_LONGEST_QUOTE = 120
_LONGEST_MESSAGE = 1500


class UserError(Exception):
    """Shown without a traceback. The text is Czech and names the cause and the remedy."""

    def __str__(self) -> str:
        """A huge value that the message repeats must not bury the remedy."""
        text = _QUOTED.sub(lambda value: shortened(value[0], _LONGEST_QUOTE), super().__str__())
        if len(text) <= _LONGEST_MESSAGE:
            return text
        return f"{text[: _LONGEST_MESSAGE // 3]}…{text[-_LONGEST_MESSAGE // 3 :]}"

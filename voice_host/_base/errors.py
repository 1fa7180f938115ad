"""The failure that a user can mend."""


class UserError(Exception):
    """Shown without a traceback. The text is Czech and names the cause and the remedy."""

"""The set-up form as it is being filled, which all pages share. Only they know its meaning."""

from voice_host._host.actions import Draft
from voice_host._host.view import DraftView

_MOST_VALUES = 5000
_MOST_PAGES = 64


def amended(draft: DraftView, edit: Draft) -> DraftView:
    """Value by value, so that two people can type at once."""
    values = draft.values if edit.seeds and draft.values else draft.values | edit.values
    others = [(page, number) for page, number in draft.seen.items() if page != edit.page]
    seen = dict([*others, (edit.page, edit.number)][-_MOST_PAGES:])
    return DraftView(values if len(values) <= _MOST_VALUES else draft.values, seen)

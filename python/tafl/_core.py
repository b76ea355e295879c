"""What the pickles of version 1.0 call, by these names, to load."""

from tafl import _native
from tafl._native import Game

__all__ = ["Game", "Rules"]


def Rules(text: str) -> _native.Rules:
    """The rules that `text` meant when it was pickled, which for Berserk were not OpenTafl's."""
    return _native.Rules(_native.saved_rules_string(text))

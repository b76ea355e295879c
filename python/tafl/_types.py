from os import PathLike
from typing import Literal, TypeAlias

from tafl._native import Rules

Side: TypeAlias = Literal["attackers", "defenders"]

RulesLike: TypeAlias = Rules | str | PathLike[str]
"""Rules, a preset's name, a rules string, or the path of a .toml file."""

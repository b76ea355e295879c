from os import PathLike
from pathlib import Path

from tafl._core import Record, parse_records
from tafl._types import RulesLike


def read_records(path: str | PathLike[str], rules: RulesLike | None = None) -> list[Record]:
    """The games of a file in any format and encoding. `rules` is for those that name none."""
    content = Path(path).read_bytes()
    try:
        return parse_records(content, rules)
    except ValueError as problem:
        raise ValueError(f"{path}: {problem}") from None

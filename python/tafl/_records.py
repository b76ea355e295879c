from os import PathLike
from pathlib import Path

from tafl._native import Record, parse_records
from tafl._types import RulesLike


def read_records(
    path: str | PathLike[str], rules: RulesLike | None = None, *, encoding: str | None = None
) -> list[Record]:
    """The games of a file in any format. `rules` is for those that name none.

    `encoding` is for a file that is not UTF-8.
    """
    content = Path(path).read_bytes()
    try:
        return parse_records(content if encoding is None else content.decode(encoding), rules)
    except ValueError as problem:
        raise ValueError(f"{path}: {problem}") from None

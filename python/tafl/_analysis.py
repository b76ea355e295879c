"""What the engine finds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Line:
    """A move, and the play that the engine expects after it."""

    moves: tuple[str, ...]
    win_chance: float
    """The share of the points that the side to move can expect, from 0 to 1."""
    forced_end: int | None
    """The plies to a forced win for the side to move, or minus those to a forced loss."""
    draw_chance: float = 0.0
    """The chance of a draw. Half of it is part of `win_chance`."""


@dataclass(frozen=True)
class Analysis:
    """The result of a search."""

    lines: tuple[Line, ...]
    """Best first."""
    depth: int
    nodes: int

    @property
    def best_move(self) -> str:
        return self.lines[0].moves[0]

    @property
    def win_chance(self) -> float:
        """The share of the points that the side to move can expect, from 0 to 1."""
        return self.lines[0].win_chance

    @property
    def draw_chance(self) -> float:
        """The chance of a draw. Half of it is part of `win_chance`."""
        return self.lines[0].draw_chance

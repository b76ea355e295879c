"""Many two-player games at once, for self-play."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tafl._native import UNATTENDED_MOVE_LIMIT, Encoding, Game, GameBatch, Rules
from tafl._symmetry import integers, symmetries
from tafl._types import RulesLike


def with_move_limit(rules: RulesLike) -> Rules:
    """The rules, with a move limit if they have none, so that every episode ends."""
    chosen = Rules(rules)
    return chosen if chosen.move_limit else Rules(chosen, move_limit=UNATTENDED_MOVE_LIMIT)


class Step(NamedTuple):
    """A row for each game. Where a game has just ended, the first three describe a new one."""

    planes: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    """Whether each action is legal."""
    turns: NDArray[np.int8]
    """Who is to move: 0 for the attackers, 1 for the defenders."""
    rewards: NDArray[np.float32]
    """For the side that has just moved: 1 for a win, -1 for a loss, and otherwise 0."""
    terminated: NDArray[np.bool_]
    """Whether the move ended the game, by any rule but the move limit."""
    truncated: NDArray[np.bool_]
    """Whether the move reached the move limit."""


class BatchEnv:
    """`count` games in which the caller moves for both sides. A finished game starts again.

    `seed` is for `random_actions`, the only chance in it.
    """

    def __init__(self, rules: RulesLike, count: int, *, seed: int = 0) -> None:
        self.encoding = Encoding(with_move_limit(rules))
        self.symmetries = symmetries(self.encoding)
        self._games = GameBatch(self.encoding, count, seed)
        self._count = count

    def __len__(self) -> int:
        return self._count

    def reset(self) -> Step:
        """Starts every game again."""
        return Step(*self._games.reset())

    def step(self, actions: ArrayLike) -> Step:
        """Plays an action in each game. If any is illegal, no game changes."""
        return Step(*self._games.step(integers(actions)))

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, all equally likely."""
        return self._games.random_actions()

    def game(self, index: int) -> Game:
        """A copy of one game, to draw, save or search."""
        return self._games.game(index)

"""One side against the computer, as a Gymnasium environment: `make("tafl.gym:Tafl-v0")`."""

import operator
from typing import Any, get_args

import gymnasium
import numpy as np
from numpy.typing import NDArray

from tafl._batch import with_move_limit
from tafl._native import Computer, Encoding, Game, IllegalMoveError
from tafl._types import RulesLike, Side

Planes = NDArray[np.uint8]
Info = dict[str, Any]

_SEEDS = 2**63


class TaflEnv(gymnasium.Env[Planes, np.int64]):
    """A step is the agent's move and the computer's answer.

    The reward is 1 for a win, -1 for a loss, and otherwise 0. An illegal action loses the game,
    since Gymnasium lets an agent take any action of the space.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 (as in the base class)

    def __init__(
        self,
        rules: RulesLike = "classic",
        side: Side = "attackers",
        level: int = 1,
        render_mode: str | None = None,
    ) -> None:
        if side not in get_args(Side):
            raise ValueError(f"side must be 'attackers' or 'defenders', not {side!r}")
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be 'ansi' or None, not {render_mode!r}")
        self.side = side
        self.level = level
        self.render_mode = render_mode
        self.encoding = Encoding(with_move_limit(rules))
        self.game = Game(self.encoding.rules)
        self.observation_space = gymnasium.spaces.Box(0, 1, self.encoding.shape, np.uint8)
        self.action_space = gymnasium.spaces.Discrete(self.encoding.action_count)
        self._computer = Computer(level)
        self._needs_reset = True

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        super().reset(seed=seed)
        # A new one, so that nothing it learnt in an earlier episode bears on this one.
        self._computer = Computer(self.level, seed=int(self.np_random.integers(_SEEDS)))
        self.game = Game(self.encoding.rules)
        self._let_computer_move()
        self._needs_reset = self.game.is_over
        if self.game.is_over:
            raise ValueError(f"the game is over before the {self.side} can move")
        return self.encoding.planes(self.game), self._info()

    def step(self, action: int | np.int64) -> tuple[Planes, float, bool, bool, Info]:
        if self._needs_reset:
            raise gymnasium.error.ResetNeeded("no episode is under way: call reset()")
        illegal: Info = {}
        try:
            self.game.play(self.encoding.move(operator.index(action)))
        except IllegalMoveError as refusal:
            illegal = {"illegal_action": str(refusal)}
            self.game.resign(self.side)
        self._let_computer_move()
        self._needs_reset = self.game.is_over
        truncated = self.game.reason == "move-limit"
        terminated = self.game.is_over and not truncated
        planes = self.encoding.planes(self.game)
        return planes, self._reward(), terminated, truncated, self._info() | illegal

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal now."""
        return self.encoding.mask(self.game)

    def render(self) -> str | None:  # type: ignore[override]
        return str(self.game) if self.render_mode == "ansi" else None

    def _let_computer_move(self) -> None:
        # In a berserk run, one side makes several moves in a row.
        while not self.game.is_over and self.game.turn != self.side:
            self.game.play(self._computer.choose(self.game))

    def _reward(self) -> float:
        if self.game.winner in (None, "draw"):
            return 0.0
        return 1.0 if self.game.winner == self.side else -1.0

    def _info(self) -> Info:
        # The action space's sample() takes a mask only as int8.
        info: Info = {"action_mask": self.action_masks().view(np.int8)}
        if self.game.is_over:
            info |= {"winner": self.game.winner, "reason": self.game.reason}
        return info


gymnasium.register("Tafl-v0", entry_point="tafl.gym:TaflEnv")

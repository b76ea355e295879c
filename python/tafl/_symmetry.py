"""Turning and mirroring encoded positions, to multiply training data."""

from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tafl._native import Encoding, symmetry_tables

Scalar = TypeVar("Scalar", bound=np.generic)


def integers(values: ArrayLike) -> NDArray[np.int64]:
    """Actions as an array. NumPy alone would round 2.5 down and take True for 1."""
    array = np.asarray(values)
    if array.dtype.kind not in "iu":
        raise TypeError(f"actions must be integers, not {array.dtype}")
    return array.astype(np.int64, copy=False)


class Symmetry:
    """One way to turn or mirror the board. Each method takes any leading axes, such as a batch."""

    def __init__(self, size: int, squares: NDArray[np.int64], actions: NDArray[np.int64]) -> None:
        self._size = size
        self._action_images = actions
        self._action_sources = np.argsort(actions).astype(np.int64)
        self._square_sources = np.argsort(squares).astype(np.int64)

    def planes(self, planes: NDArray[Scalar]) -> NDArray[Scalar]:
        """Transforms the last two axes, which are the ranks and the files."""
        shape = _shape_ending(planes, (self._size, self._size))
        flat = np.reshape(planes, (*shape[:-2], self._size**2))
        return np.take(flat, self._square_sources, axis=-1).reshape(shape)

    def policy(self, values: NDArray[Scalar]) -> NDArray[Scalar]:
        """Transforms a value for each action, such as a mask or a policy."""
        _shape_ending(values, self._action_sources.shape)
        return np.take(values, self._action_sources, axis=-1)

    def actions(self, actions: ArrayLike) -> NDArray[np.int64]:
        """Transforms the numbers of actions."""
        numbers = integers(actions)
        if np.any((numbers < 0) | (numbers >= len(self._action_images))):
            raise ValueError(f"an action must be from 0 to {len(self._action_images) - 1}")
        return self._action_images[numbers]

    def inverse(self) -> "Symmetry":
        return Symmetry(self._size, self._square_sources, self._action_sources)


def symmetries(encoding: Encoding) -> list[Symmetry]:
    """The symmetries that the rules respect, usually all eight. The first changes nothing."""
    return [Symmetry(encoding.rules.size, *tables) for tables in symmetry_tables(encoding)]


def _shape_ending(values: ArrayLike, ending: tuple[int, ...]) -> tuple[int, ...]:
    shape = np.shape(values)
    if shape[-len(ending) :] != ending:
        raise ValueError(f"the shape must end with {ending}, but is {shape}")
    return shape

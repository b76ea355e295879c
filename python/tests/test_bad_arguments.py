"""Whatever a caller passes, the answer is a result or an exception, and never a crash."""

import contextlib
import itertools
import pickle
from collections.abc import Callable

import numpy as np
import pytest

import tafl
from tafl.gym import TaflEnv

ODD_VALUES = [
    *(None, -1, 0, 2**31 - 1, 2**63 - 1, 2**80, 1.5, float("nan"), object(), (), [None], {1: 2}),
    *("", "\0", "\ud800", "x" * 10_000, "s19-s1", "a1-a1", "pass", b"\xff\xfe\0", "dim:999"),
    *(np.array([2**62, -1]), np.zeros((2, 2), int), tafl.Game("alea-evangelii"), tafl.Rules()),
]
REFUSALS = (TypeError, ValueError, IndexError, RuntimeError, OSError, OverflowError)


def finished_game() -> tafl.Game:
    game = tafl.Game()
    game.agree_draw()
    return game


def objects() -> list[object]:
    encoding = tafl.Encoding("brandubh")
    return [
        *(tafl.Rules(), tafl.Game("berserk"), finished_game(), tafl.Record(tafl.Game()), encoding),
        *(tafl.BatchEnv("brandubh", 2), tafl.symmetries(encoding)[1], tafl.Computer(1)),
    ]


def public_names(thing: object) -> list[str]:
    return [name for name in dir(thing) if not name.startswith("_")]


@pytest.mark.parametrize("thing", objects(), ids=lambda thing: type(thing).__name__)
def test_methods_survive_odd_values(thing: object) -> None:
    methods = [getattr(thing, name) for name in public_names(thing)]
    refused = 0
    for call, value in itertools.product([type(thing), *filter(callable, methods)], ODD_VALUES):
        try:
            call(value)
        except REFUSALS:
            refused += 1
    assert refused >= len(ODD_VALUES)


@pytest.mark.parametrize(
    "kind", [tafl.Rules, tafl.Game, tafl.Record, tafl.Encoding, tafl.Engine, tafl.Computer]
)
def test_methods_refuse_none_and_an_object_that_was_never_initialised(kind: type) -> None:
    for name, bad in itertools.product(public_names(kind), (None, kind.__new__(kind))):
        member = getattr(kind, name)
        with pytest.raises(REFUSALS):
            getattr(member, "fget", member)(bad)


@pytest.mark.parametrize("protocol", [0, pickle.HIGHEST_PROTOCOL])
def test_each_object_is_pickled_or_refused(protocol: int) -> None:
    pickled = set()
    for thing in [*objects(), tafl.Engine()]:
        with contextlib.suppress(TypeError):
            pickled.add(type(pickle.loads(pickle.dumps(thing, protocol))))
    assert pickled == {tafl.Rules, tafl.Game, tafl.Encoding, tafl.Symmetry}


@pytest.mark.parametrize("name", ["with_", "size", "layout", "position", "turn", "move_limit"])
def test_any_rules_that_are_accepted_can_be_played(name: str) -> None:
    accepted = []
    for value in ODD_VALUES:
        with contextlib.suppress(*REFUSALS):
            accepted.append(tafl.Rules(**{name: value}))
    assert 0 < len(accepted) < len(ODD_VALUES) / 2
    assert all(tafl.Game(rules).legal_moves() for rules in accepted)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: tafl.Game("copenhagn"), ValueError, "copenhagen"),
        (lambda: tafl.Rules(turn="white"), ValueError, "side"),
        (lambda: tafl.Game().undo(), IndexError, "no move"),
        (lambda: finished_game().resign("attackers"), ValueError, "over"),
        (lambda: tafl.Engine().search(finished_game()), ValueError, "over"),
        (lambda: tafl.Computer().choose(finished_game()), ValueError, "over"),
        (lambda: tafl.Engine().search(tafl.Game(), nodes=0), ValueError, "nodes"),
        (lambda: tafl.Engine().search(tafl.Game(), seconds=float("nan")), ValueError, "seconds"),
        (lambda: tafl.Engine().search(tafl.Game(), lines=0), ValueError, "lines"),
        (lambda: tafl.Engine(threads=0), ValueError, "threads"),
        (lambda: tafl.Computer(9), ValueError, "level must be from 1 to 8"),
        (lambda: tafl.Record(tafl.Game(), {"a b": "c"}), ValueError, "tag"),
        (lambda: tafl.Encoding("brandubh").planes(tafl.Game()), ValueError, "rules"),
        (lambda: tafl.Encoding().action("a1-b2"), ValueError, "rank or file"),
        (lambda: tafl.BatchEnv("tablut", 0), ValueError, "count"),
        (lambda: tafl.BatchEnv("tablut", 2).step([1]), ValueError, "shape"),
        (lambda: tafl.BatchEnv("tablut", 2).step([1.5, 2]), TypeError, "integers"),
        (lambda: tafl.BatchEnv("tablut", 1).step([-1]), tafl.IllegalMoveError, "no such action"),
        (lambda: TaflEnv(side="white"), ValueError, "side"),
    ],
)
def test_errors_name_their_cause(call: Callable[[], object], error: type, cause: str) -> None:
    with pytest.raises(error, match=cause):
        call()

import _thread
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import tafl

KING_CAN_ESCAPE = tafl.Rules("brandubh", position="/3K3/7/7/7/3t3/7/7/", turn="defenders")
LONGER_THAN_ANY_TEST = 600


def test_finds_a_win() -> None:
    analysis = tafl.Engine().search(tafl.Game(KING_CAN_ESCAPE), depth=4, lines=3)
    assert analysis.best_move in ("d1-a1", "d1-g1")
    assert analysis.win_chance > 0.99
    assert [line.forced_end for line in analysis.lines[:2]] == [1, 1]
    assert len({line.moves[0] for line in analysis.lines}) == 3


def test_a_search_by_nodes_repeats() -> None:
    game, engine = tafl.Game("copenhagen"), tafl.Engine()
    first = engine.search(game, nodes=5000)
    engine.forget()
    assert engine.search(game, nodes=5000) == first


def test_other_threads_run_during_a_search_and_can_interrupt_it() -> None:
    engine, game = tafl.Engine(threads=2), tafl.Game()
    finished = threading.Event()

    def interrupt_once_searching() -> None:
        # The engine is busy only inside search(), so to see that is to have had the GIL there.
        while not finished.wait(0.01):
            try:
                engine.forget()
            except RuntimeError:
                _thread.interrupt_main()
                return

    with ThreadPoolExecutor() as pool:
        pool.submit(interrupt_once_searching)
        try:
            with pytest.raises(KeyboardInterrupt):
                engine.search(game, seconds=LONGER_THAN_ANY_TEST)
        finally:
            finished.set()
    assert engine.search(game, nodes=100).best_move in game.legal_moves()


def test_a_higher_level_wins_with_either_side() -> None:
    for strong in ("attackers", "defenders"):
        game = tafl.Game(tafl.Rules("brandubh", move_limit=100))
        players = {True: tafl.Computer(6), False: tafl.Computer(1)}
        while not game.is_over:
            game.play(players[game.turn == strong].choose(game))
        assert game.winner == strong

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import tafl
from tafl.gym import TaflEnv

RULES = [
    *("brandubh", "copenhagen", "ashton", "berserk", "alea-evangelii"),
    tafl.Rules(size=5, with_="repetition-vary"),
]


def pieces_shown(encoding: tafl.Encoding, planes: np.ndarray) -> list[tuple[str, str]]:
    letters = {"attackers": "t", "defenders": "T", "king": "K"}
    letters |= {name: name[-1] for name in encoding.plane_names if name.startswith("piece-")}
    return sorted(
        (f"{chr(ord('a') + file)}{rank + 1}", letter)
        for name, letter in letters.items()
        for rank, file in np.argwhere(planes[encoding.plane_names.index(name)]).tolist()
    )


def test_the_mask_leaves_out_a_move_that_repetition_bars() -> None:
    encoding = tafl.Encoding(tafl.Rules(with_="repetition-vary"))
    game = tafl.Game(encoding.rules)
    for move in (["d1-d2", "f4-f3", "d2-d1", "f3-f4"] * 2)[:-1]:
        game.play(move)
    assert not encoding.mask(game)[encoding.action("f3-f4")]
    assert encoding.mask(game)[encoding.action("f3-e3")]


def test_the_encoding_is_the_documented_one() -> None:
    encoding, game = tafl.Encoding("brandubh"), tafl.Game("brandubh")
    assert (encoding.shape, encoding.action_count) == ((7, 7, 7), 7 * 7 * 14 + 1)
    assert encoding.action("d2-b2") == (1 * 7 + 3) * 14 + 1
    assert encoding.action("b4-b6") == (3 * 7 + 1) * 14 + 7 + 5
    assert encoding.move(encoding.action_count - 1) == "pass"

    def planes() -> dict[str, np.ndarray]:
        return dict(zip(encoding.plane_names, encoding.planes(game), strict=True))

    game.play("d2-b2")
    assert (planes()["attackers"][1, 1], planes()["attackers"][1, 3]) == (1, 0)
    assert [int(plane.sum()) for plane in planes().values()] == [8, 4, 1, 4, 1, 49, 0]
    for move in ("d5-c5", "b2-d2", "c5-d5"):
        game.play(move)
    assert planes()["repeated"].all()


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_a_batch_agrees_with_single_games(rules: tafl.RulesLike) -> None:
    env = tafl.BatchEnv(tafl.Rules(rules, move_limit=60), 4, seed=1)
    encoding = env.encoding
    games = [tafl.Game(encoding.rules) for _ in range(len(env))]
    env.reset()
    endings = 0
    for _ in range(150):
        actions = env.random_actions()
        step = env.step(actions)
        for index, game in enumerate(games):
            mover = game.turn
            game.play(encoding.move(actions[index]))
            assert step.rewards[index] == {None: 0, "draw": 0, mover: 1}.get(game.winner, -1)
            assert step.truncated[index] == (game.reason == "move-limit")
            assert step.terminated[index] == (game.reason not in (None, "move-limit"))
            if game.is_over:
                endings += 1
                games[index] = tafl.Game(encoding.rules)
        for index, game in enumerate(games):
            legal = [encoding.move(action) for action in np.flatnonzero(step.masks[index])]
            assert sorted(legal) == sorted(game.legal_moves())
            assert np.array_equal(step.planes[index], encoding.planes(game))
            assert pieces_shown(encoding, step.planes[index]) == sorted(game.pieces.items())
            assert step.turns[index] == (game.turn == "defenders")
    assert endings >= len(games)
    assert env.game(0).moves == games[0].moves


def test_one_illegal_action_leaves_every_game_as_it_was() -> None:
    env = tafl.BatchEnv("brandubh", 3)
    actions = env.random_actions()
    actions[2] = env.encoding.action("d1-a1")
    with pytest.raises(tafl.IllegalMoveError, match=r"game 2, .*d1-a1"):
        env.step(actions)
    assert [env.game(index).moves for index in range(3)] == [[], [], []]


@pytest.mark.parametrize("rules", ["brandubh", "copenhagen", "ashton"])
def test_a_game_played_in_a_mirror_looks_mirrored(rules: str) -> None:
    images = set()
    for symmetry in tafl.symmetries(tafl.Encoding(rules)):
        env, mirrored = tafl.BatchEnv(rules, 2), tafl.BatchEnv(rules, 2)
        for _ in range(12):
            actions = env.random_actions()
            step, image = env.step(actions), mirrored.step(symmetry.actions(actions))
            assert np.array_equal(symmetry.planes(step.planes), image.planes)
            assert np.array_equal(symmetry.policy(step.masks), image.masks)
            assert np.array_equal(symmetry.inverse().policy(image.masks), step.masks)
        images.add(image.planes.tobytes())
    assert len(images) == 8


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("rules", "side"), [("classic", "attackers"), ("berserk", "defenders")])
def test_passes_gymnasiums_checker(rules: str, side: str) -> None:
    check_env(gymnasium.make("tafl.gym:Tafl-v0", rules=rules, side=side, level=2).unwrapped)


def random_episode(env: TaflEnv, seed: int) -> tuple[float, list[str]]:
    env.action_space.seed(seed)
    _, info = env.reset(seed=seed)
    while True:
        _, reward, terminated, truncated, info = env.step(
            env.action_space.sample(info["action_mask"])
        )
        assert "illegal_action" not in info
        if terminated or truncated:
            return reward, env.game.moves


def test_episodes_follow_their_seed_and_a_random_agent_loses() -> None:
    env = TaflEnv("brandubh", "defenders", level=5)
    first, other, again = (random_episode(env, seed) for seed in (1, 2, 1))
    assert first == again != other
    assert first[0] == -1


def test_the_three_ways_that_an_episode_ends() -> None:
    rules = tafl.Rules("brandubh", position="/3K3/7/7/7/3t3/7/7/", turn="defenders")
    env = TaflEnv(rules, "defenders")
    env.reset()
    assert env.step(env.encoding.action("d1-a1"))[1:4] == (1, True, False)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)

    env.reset()
    *result, info = env.step(env.encoding.action("d1-d7"))[1:]
    assert result == [-1, True, False]
    assert "blocked" in info["illegal_action"]

    env = TaflEnv(tafl.Rules("classic", move_limit=1))
    env.reset()
    assert env.step(env.encoding.action("d1-d3"))[1:4] == (0, False, True)

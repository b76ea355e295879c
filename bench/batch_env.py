"""Measures BatchEnv on one core: python bench/batch_env.py [RULES...]"""

import argparse
import time

import tafl


def steps_per_second(rules: str, count: int, seconds: float) -> float:
    """Of processor time. A step is a random move in one game, with its planes and its mask."""
    env = tafl.BatchEnv(rules, count)
    step = env.reset()
    steps = 0
    started = time.process_time()
    while (elapsed := time.process_time() - started) < seconds:
        step = env.step(env.random_actions())
        steps += len(step.planes)
    return steps / elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=["brandubh", "tablut", "classic", "copenhagen"])
    parser.add_argument("--games", type=int, default=256, help="the size of the batch")
    parser.add_argument("--seconds", type=float, default=1.0)
    options = parser.parse_args()
    for rules in options.rules:
        speed = steps_per_second(rules, options.games, options.seconds)
        print(f"{rules:20} {speed / 1e6:5.2f} M steps/s")


if __name__ == "__main__":
    main()

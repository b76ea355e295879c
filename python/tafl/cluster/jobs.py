"""How each command's run splits into shards, and how their results merge.

Only the flags that bear on that are read here. The rest go to every shard as they are.
"""

import json
from abc import ABC, abstractmethod
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar, NoReturn

from tafl.cluster.program import Program, RunError
from tafl.cluster.work_folder import WorkFolder, publish


def count(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise ArgumentTypeError(f"must be a whole number from 1, not '{text}'")
    return int(text)


def game_number(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"must be a whole number from 0, not '{text}'")
    return int(text)


def output_file(text: str) -> Path:
    """Checked at the start, since it is written only at the end."""
    path = Path(text).resolve()
    if text == "-" or path.is_dir() or not path.parent.is_dir():
        raise ArgumentTypeError(f"must name a file in a folder that exists, not '{text}'")
    return path


class _Flags(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RunError(f"{self.prog}: {message}")


class Command(ABC):
    """A command line, in two parts: the flags that are read here, and those for every shard."""

    command: ClassVar[str]
    default_shard_size: ClassVar[int]
    refused: ClassVar[dict[str, str]] = {}
    """The flags that make no sense in shards, each with the reason."""

    def __init__(self, words: Sequence[str]) -> None:
        for word in words:
            if (flag := word.partition("=")[0]) in self.refused:
                raise RunError(f"{self.command} on a cluster takes no {flag}: {self.refused[flag]}")
        flags = _Flags(self.command, add_help=False, allow_abbrev=False)
        self.declare(flags)
        self.flags: Namespace
        self.flags, rest = flags.parse_known_args(words)
        self.shared_words = (self.command, *rest)

    @abstractmethod
    def declare(self, flags: ArgumentParser) -> None: ...


class Job(Command):
    """One run of numbered games."""

    unit: ClassVar[str] = "games"
    output_flag: ClassVar[str | None] = None

    @abstractmethod
    def games(self) -> range:
        """The numbers of the run's games, as the command counts them."""

    @abstractmethod
    def shard_words(self, games: range) -> tuple[str, ...]: ...

    @abstractmethod
    def merge(self, program: Program, folder: WorkFolder, shards: Sequence[range]) -> bytes:
        """Writes the run's files, and returns what the command would have printed."""

    def is_decided(self, program: Program, folder: WorkFolder, shards: Sequence[range]) -> bool:
        """Whether these first shards make the rest needless."""
        return False


class _NumberedGames(Job):
    """A command that has --first-game, --games and --threads."""

    default_games: ClassVar[int | None] = None

    def declare(self, flags: ArgumentParser) -> None:
        games = self.default_games
        flags.add_argument("--games", type=count, default=games, required=games is None)
        flags.add_argument("--first-game", type=game_number, default=0)
        flags.add_argument("--threads", type=count, default=1)

    def games(self) -> range:
        return range(self.flags.first_game, self.flags.first_game + self.flags.games)

    def shard_words(self, games: range) -> tuple[str, ...]:
        threads = self.flags.threads
        return f"--first-game={games.start}", f"--games={len(games)}", f"--threads={threads}"


class Selfplay(_NumberedGames):
    command = "selfplay"
    default_shard_size = 200
    output_flag = "--out"

    def declare(self, flags: ArgumentParser) -> None:
        super().declare(flags)
        flags.add_argument("--out", type=output_file, required=True)

    def merge(self, program: Program, folder: WorkFolder, shards: Sequence[range]) -> bytes:
        joined = folder.join(shards)
        # With nothing left to play, the command checks each game of the file and counts them.
        words = (*self.shared_words, *self.shard_words(self.games()))
        tally = program.run(*words, "--out", str(joined))
        publish(joined, self.flags.out)
        return tally


class Balance(_NumberedGames):
    command = "balance"
    default_shard_size = 20
    default_games = 100
    refused: ClassVar = {
        "--fairest": "each of its rounds depends on the one before",
        "--merge": "that plays no games",
    }

    def declare(self, flags: ArgumentParser) -> None:
        super().declare(flags)
        flags.add_argument("--json", action="store_true")

    def shard_words(self, games: range) -> tuple[str, ...]:
        return (*super().shard_words(games), "--json")

    def merge(self, program: Program, folder: WorkFolder, shards: Sequence[range]) -> bytes:
        style = ["--json"] if self.flags.json else []
        return program.run("balance", "--merge", str(folder.join(shards)), *style)


class Match(Job):
    command = "match"
    unit = "pairs"
    default_shard_size = 10
    default_pairs = 50
    most_pairs = 1_000_000
    refused: ClassVar = {
        "--resume": "the work folder does that",
        "--range": "give --pairs",
        "--merge": "that plays no games",
    }

    def declare(self, flags: ArgumentParser) -> None:
        flags.add_argument("--pairs", type=count)
        flags.add_argument("--concurrency", type=count, default=1)
        flags.add_argument("--sprt")
        flags.add_argument("--save", type=output_file)
        flags.add_argument("--json", action="store_true")

    def games(self) -> range:
        pairs = self.flags.pairs or (self.most_pairs if self.flags.sprt else self.default_pairs)
        if pairs > self.most_pairs:
            raise RunError(f"match: --pairs must be at most {self.most_pairs}")
        return range(1, pairs + 1)

    def shard_words(self, games: range) -> tuple[str, ...]:
        concurrency = self.flags.concurrency
        return f"--range={games[0]}-{games[-1]}", f"--concurrency={concurrency}", "--json"

    def is_decided(self, program: Program, folder: WorkFolder, shards: Sequence[range]) -> bool:
        if not self.flags.sprt:
            return False
        last_line = self._report(program, folder, shards, "--json").splitlines()[-1]
        return bool(json.loads(last_line)["summary"]["sprt"]["verdict"] != "undecided")

    def merge(self, program: Program, folder: WorkFolder, shards: Sequence[range]) -> bytes:
        style = ["--json"] if self.flags.json else []
        if not self.flags.save:
            return self._report(program, folder, shards, *style)
        games = folder.scratch() / f"games{self.flags.save.suffix}"
        report = self._report(program, folder, shards, "--save", str(games), *style)
        publish(games, self.flags.save)
        return report

    def _report(
        self, program: Program, folder: WorkFolder, shards: Sequence[range], *words: str
    ) -> bytes:
        test = [f"--sprt={self.flags.sprt}"] if self.flags.sprt else []
        return program.run("match", "--merge", str(folder.join(shards)), *test, *words)

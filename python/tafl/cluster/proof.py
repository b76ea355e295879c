"""How `tafl prove` hands out its open leaves, and takes in their results."""

import math
from argparse import ArgumentParser
from collections.abc import Sequence
from typing import ClassVar

from tafl.cluster.jobs import Command, output_file
from tafl.cluster.program import Program
from tafl.cluster.work_folder import WorkFolder


class Proof(Command):
    """The tree stays on this machine. A shard is kept only until the tree has its results."""

    command = "prove"
    default_shard_size = 20
    refused: ClassVar = dict.fromkeys(["--job", "--jobs", "--merge"], "tafl-cluster does that")

    def declare(self, flags: ArgumentParser) -> None:
        flags.add_argument("--tree", type=output_file)
        flags.add_argument("--out", type=output_file)
        flags.add_argument("--tables")
        flags.add_argument("--seconds", type=float, default=math.inf)
        flags.add_argument("--force", action="store_true")
        flags.add_argument("--json", action="store_true")

    @property
    def seconds(self) -> float:
        return float(self.flags.seconds)

    def open_jobs(self, program: Program, folder: WorkFolder, most: int) -> list[str]:
        """Adds the finished shards to the tree first. Adding one twice does no harm."""
        shards = folder.shards()
        words = (*self._tree_words(folder), f"--merge={folder.join(shards)}", f"--jobs={most}")
        jobs = program.run(*words).decode().splitlines()
        for numbers in shards:
            folder.shard_path(numbers).unlink()
        return jobs

    def shard_words(self, jobs: Sequence[str], numbers: range) -> tuple[str, ...]:
        return tuple(f"--job={jobs[number]}" for number in numbers)

    def report(self, program: Program, folder: WorkFolder) -> bytes:
        """Writes the certificate if nothing is open, and does no more jobs."""
        out = self.flags.out or folder.path / "proof.cert"
        switches = [f"--{name}" for name in ("force", "json") if getattr(self.flags, name)]
        return program.run(*self._tree_words(folder), f"--out={out}", "--seconds=0", *switches)

    def _tree_words(self, folder: WorkFolder) -> tuple[str, ...]:
        tree = self.flags.tree or folder.path / "proof.tree"
        tables = [f"--tables={self.flags.tables}"] if self.flags.tables else []
        return *self.shared_words, f"--tree={tree}", *tables

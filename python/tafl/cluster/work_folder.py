"""The folder that keeps a run's finished shards, so that it can resume."""

import fcntl
import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tafl.cluster.program import RunError, differences

FORMAT = "tafl-cluster"
VERSION = 1

_DESCRIPTION = "run.json"
_UNFINISHED = ".unfinished"
_CHUNK_BYTES = 1 << 20


class WorkFolder:
    """A shard's file is named for its games and appears whole, so none is lost or counted twice."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def shard_path(self, games: range) -> Path:
        return self.path / f"{games[0]}-{games[-1]}.shard"

    def has(self, games: range) -> bool:
        return self.shard_path(games).exists()

    def shards(self) -> list[range]:
        ends = (path.stem.split("-") for path in sorted(self.path.glob("*.shard")))
        return [range(int(first), int(last) + 1) for first, last in ends]

    def keep(self, games: range, content: bytes) -> None:
        _write_whole(self.shard_path(games), [content])

    def join(self, shards: Iterable[range]) -> Path:
        """One file of these shards, which lasts until the next call or the end of the run."""
        joined = self.scratch() / "joined"
        with joined.open("wb") as file:
            file.writelines(self.shard_path(games).read_bytes() for games in shards)
        return joined

    def scratch(self) -> Path:
        return self.path / "scratch"

    def adopt(self, run: dict[str, str]) -> None:
        """Makes this the folder of `run`, unless it holds anything else."""
        description = self.path / _DESCRIPTION
        if not description.exists():
            if any(path.suffix != _UNFINISHED for path in self.path.iterdir()):
                raise RunError(f"{self.path} holds other files: name a new --work-dir")
        elif any(self.path.glob("*.shard")):
            if unlike := differences(run, _described_run(description)):
                raise RunError(
                    f"{self.path} holds a run that differs in {unlike}: name a new --work-dir"
                )
            return
        else:  # A run that never got going, perhaps for a mistyped flag, is simply replaced.
            _described_run(description)
        text = json.dumps({"format": FORMAT, "version": VERSION, "run": run}, indent=2)
        _write_whole(description, [f"{text}\n".encode()])


@contextmanager
def opened(path: Path, run: dict[str, str]) -> Iterator[WorkFolder]:
    """The folder of `run`, locked against a second use."""
    path.mkdir(parents=True, exist_ok=True)
    lock = os.open(path, os.O_RDONLY)
    try:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise RunError(f"{path} is in use by another run") from None
        folder = WorkFolder(path)
        folder.adopt(run)
        shutil.rmtree(folder.scratch(), ignore_errors=True)
        folder.scratch().mkdir()
        try:
            yield folder
        finally:
            shutil.rmtree(folder.scratch())
    finally:
        os.close(lock)


def publish(source: Path, target: Path) -> None:
    """Copies a result to the user's file, which must be new or hold a shorter run of the same."""
    if target.exists() and not (target.is_file() and _starts_with(source, target)):
        raise RunError(
            f"{target} holds something other than this run's games. They are kept: "
            "run this again with another file's name"
        )
    _write_whole(target, _chunks(source))


def _described_run(description: Path) -> dict[str, str]:
    try:
        content = json.loads(description.read_bytes())
        if content["format"] == FORMAT:
            if content["version"] != VERSION:
                raise RunError(f"{description} has version {content['version']}, not {VERSION}")
            return {str(name): str(value) for name, value in content["run"].items()}
    except (ValueError, LookupError, TypeError, AttributeError):
        pass
    raise RunError(f"{description} is damaged, or does not describe a run")


def _chunks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK_BYTES):
            yield chunk


def _starts_with(whole: Path, start: Path) -> bool:
    with whole.open("rb") as file:
        return all(file.read(len(chunk)) == chunk for chunk in _chunks(start))


def _write_whole(path: Path, chunks: Iterable[bytes]) -> None:
    unfinished = path.with_name(path.name + _UNFINISHED)
    with unfinished.open("wb") as file:
        file.writelines(chunks)
        file.flush()
        os.fsync(file.fileno())
    unfinished.replace(path)

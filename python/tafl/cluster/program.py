"""The tafl program, and the files that a run reads."""

import hashlib
import json
import shlex
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

# Deep enough that another net or another search changes the count of nodes.
_SIGNATURE_DEPTH = 3


class RunError(Exception):
    """Why a run cannot go on, as a sentence for the user."""


@dataclass(frozen=True)
class Program:
    path: str
    folder: Path
    """Where relative paths start. A machine without this folder uses its own working folder."""

    def run(self, *words: str) -> bytes:
        """Its standard output."""
        try:
            done = subprocess.run(
                [self.path, *words],
                cwd=self._start(),
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=False,
            )
        except OSError as error:
            raise RunError(
                f"cannot run {self.path}: {error.strerror}. Install tafl, or give --program"
            ) from None
        if done.returncode != 0:
            complaint = done.stderr.decode(errors="replace").strip().removeprefix("tafl: ")
            raise RunError(complaint or f"tafl {words[0]} ended with status {done.returncode}")
        return done.stdout

    def fingerprint(self, words: Sequence[str]) -> dict[str, str]:
        """What must be alike on each machine, and on resuming, for `words` to play alike."""
        bench = json.loads(self.run("bench", "--json", "--depth", str(_SIGNATURE_DEPTH)))
        version = self.run("--version").decode().strip()
        marks = {"the tafl program": f"{version}, signature {bench['nodes']}"}
        for name in _possible_paths(words):
            if digest := _digest(self._start() / name):
                marks[f"the file {name}"] = digest
        return marks

    def _start(self) -> Path:
        return self.folder if self.folder.is_dir() else Path.cwd()


def differences(ours: dict[str, str], theirs: dict[str, str]) -> str:
    """The names whose values differ, or nothing."""
    return " and ".join(sorted({name for name, _ in ours.items() ^ theirs.items()}))


def _possible_paths(words: Sequence[str]) -> Iterator[str]:
    """A path may be a value, follow `NAME=`, or be a word of an engine's command line."""
    for word in words:
        try:
            parts = [word, *shlex.split(word)]
        except ValueError:
            parts = [word]
        for part in parts:
            yield from (part.split("=", count)[-1] for count in range(part.count("=") + 1))


def _digest(path: Path) -> str | None:
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:  # Such as a rules string, which is too long for a file's name.
        return None

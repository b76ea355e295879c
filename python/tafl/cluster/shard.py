"""What a worker does."""

import socket
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from distributed import get_worker

from tafl.cluster.program import Program, RunError, differences


@dataclass(frozen=True)
class Shard:
    """Some games of a run. Playing it twice gives the same games, so Dask may."""

    program: Program
    shared_words: tuple[str, ...]
    own_words: tuple[str, ...]
    output_flag: str | None
    """The flag that names the file for the results, unless they go to standard output."""
    fingerprint: dict[str, str]


def play(shard: Shard) -> bytes:
    if unlike := differences(shard.fingerprint, shard.program.fingerprint(shard.shared_words)):
        raise RunError(f"the worker on {socket.gethostname()} differs in {unlike}")
    words = (*shard.shared_words, *shard.own_words)
    if shard.output_flag is None:
        return shard.program.run(*words)
    # Dask clears a killed worker's folder when the next worker starts.
    with TemporaryDirectory(dir=get_worker().local_directory) as folder:
        output = Path(folder, "shard")
        shard.program.run(*words, shard.output_flag, str(output))
        return output.read_bytes()

"""Hands a run's shards to the workers, and gathers the results."""

import logging
import shlex
import signal
import sys
import time
from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from distributed import Client, KilledWorker, LocalCluster, wait
from distributed.comm import CommClosedError

from tafl.cluster import shard, work_folder
from tafl.cluster.jobs import Job
from tafl.cluster.program import Program, RunError
from tafl.cluster.proof import Proof

# Dask's default, ":8787", would listen on every network. So would the workers of older versions.
_ANY_LOOPBACK_PORT = "127.0.0.1:0"
_SHARDS_A_THREAD = 2
_SECONDS_BETWEEN_LOOKS = 5


@dataclass(frozen=True)
class Cluster:
    scheduler: str | None = None
    """Without one, a cluster is started on this machine."""
    local_workers: int | None = None


def run(job: Job, program: Program, cluster: Cluster, folder_path: Path, shard_size: int) -> bytes:
    """Plays whatever the folder lacks, and returns what the command would have printed."""
    fingerprint = program.fingerprint(job.shared_words)
    identity = {"the command": shlex.join(job.shared_words), "--shard-size": str(shard_size)}
    total = len(job.games())

    with work_folder.opened(folder_path.resolve(), identity | fingerprint) as folder:
        missing = (
            (
                games,
                shard.Shard(
                    program, job.shared_words, job.shard_words(games), job.output_flag, fingerprint
                ),
            )
            for games in _split(job.games(), shard_size)
            if not folder.has(games)
        )
        # Shards count in their own order, whichever comes first, so a test stops where it would
        # on one machine.
        counted: list[range] = []
        with closing(_results(missing, cluster)) as results:
            for games in _split(job.games(), shard_size):
                if not folder.has(games):
                    if counted and job.is_decided(program, folder, counted):
                        break
                    while not folder.has(games):
                        folder.keep(*next(results))
                    _say(f"{games.stop - job.games().start} of {total} {job.unit}")
                counted.append(games)
        return job.merge(program, folder, counted)


def run_proof(
    proof: Proof, program: Program, cluster: Cluster, folder_path: Path, shard_size: int
) -> bytes:
    """Has the open jobs of a proof done, round by round, until there are none."""
    fingerprint = program.fingerprint(proof.shared_words)
    identity = {"the command": shlex.join(proof.shared_words), "--tree": str(proof.flags.tree)}
    deadline = time.monotonic() + proof.seconds

    with (
        work_folder.opened(folder_path.resolve(), identity | fingerprint) as folder,
        ExitStack() as stack,
    ):
        client = None
        while (
            jobs := proof.open_jobs(program, folder, _room(client) * shard_size)
        ) and time.monotonic() < deadline:
            client = client or stack.enter_context(_connected(cluster))
            shards = (
                (
                    numbers,
                    shard.Shard(
                        program,
                        proof.shared_words,
                        proof.shard_words(jobs, numbers),
                        None,
                        fingerprint,
                    ),
                )
                for numbers in _split(range(len(jobs)), shard_size)
            )
            for numbers, content in _results_of(client, shards):
                folder.keep(numbers, content)
            _say(f"Jobs done in this round: {len(jobs)}")
        return proof.report(program, folder)


def _room(client: Client | None) -> int:
    """How many shards keep the workers busy."""
    return max(sum(client.nthreads().values()) if client else 0, 1) * _SHARDS_A_THREAD


def _split(games: range, size: int) -> Iterator[range]:
    return (games[start : start + size] for start in range(0, len(games), size))


def _results(
    shards: Iterator[tuple[range, shard.Shard]], cluster: Cluster
) -> Generator[tuple[range, bytes], None, None]:
    with _connected(cluster) as client:
        yield from _results_of(client, shards)


def _results_of(
    client: Client, shards: Iterator[tuple[range, shard.Shard]]
) -> Iterator[tuple[range, bytes]]:
    """Each shard's result as it comes. Only enough are handed out to keep the workers busy."""
    running: dict[Any, range] = {}
    while True:
        for games, task in islice(shards, max(_room(client) - len(running), 0)):
            future = client.submit(shard.play, task, pure=False, priority=-games.start)
            running[future] = games
        if not running:
            return
        try:
            done = wait(list(running), _SECONDS_BETWEEN_LOOKS, "FIRST_COMPLETED").done
        except TimeoutError:
            if not client.nthreads():
                _say("Waiting for a worker to join")
            continue
        for future in sorted(done, key=lambda future: future.status != "finished"):
            yield running.pop(future), _content(future)


def _content(future: Any) -> bytes:  # noqa: ANN401 (Dask's Future)
    try:
        return bytes(future.result())
    except KilledWorker:
        raise RunError("several workers died while playing the same shard") from None


@contextmanager
def _connected(cluster: Cluster) -> Iterator[Client]:
    # What it would log with a traceback is reported below in a sentence.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    with ExitStack() as stack:
        target = cluster.scheduler or stack.enter_context(
            LocalCluster(
                n_workers=cluster.local_workers,
                threads_per_worker=1,
                host="127.0.0.1",
                dashboard_address=None,
                worker_dashboard_address=_ANY_LOOPBACK_PORT,
                scheduler_kwargs={"dashboard_address": _ANY_LOOPBACK_PORT},
                silence_logs=logging.CRITICAL,
            )
        )
        try:
            client = stack.enter_context(Client(target))
        except (OSError, ValueError) as error:
            raise RunError(f"cannot reach the scheduler at {target}: {error}") from None
        if cluster.scheduler is None:
            client.run(_end_quietly_on_ctrl_c)
        try:
            yield client
        except Exception as error:
            # What a closed client raises differs from one version of Dask to the next.
            if isinstance(error, CancelledError | CommClosedError) or client.status != "running":
                raise RunError("lost the scheduler") from None
            raise


def _end_quietly_on_ctrl_c() -> None:
    """Local workers share the terminal, where each would print a traceback."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)

"""The program `tafl-cluster`."""

import argparse
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from tafl import __version__
from tafl.cluster.jobs import Balance, Match, Selfplay, count
from tafl.cluster.program import Program, RunError
from tafl.cluster.proof import Proof

_JOBS: dict[str, type[Selfplay | Match | Balance | Proof]] = {
    job.command: job for job in (Selfplay, Match, Balance, Proof)
}
_FAILED = 1
_INTERRUPTED = 128 + signal.SIGINT


def _parser() -> argparse.ArgumentParser:
    sizes = ", ".join(f"{job.default_shard_size} for {name}" for name, job in _JOBS.items())
    parser = argparse.ArgumentParser(
        prog="tafl-cluster",
        description="Share a run of tafl out over a Dask cluster. The same command again resumes.",
        epilog="Example: tafl-cluster --work-dir run selfplay --games 1000 --out games.selfplay",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--version", action="version", version=f"tafl-cluster {__version__}")
    add("--work-dir", type=Path, required=True, metavar="DIR", help="where finished shards go")
    where = parser.add_mutually_exclusive_group().add_argument
    where("--scheduler", metavar="ADDRESS", help="such as tcp://10.0.0.1:8786 (default: local)")
    where("--workers", type=count, metavar="N", help="of a local cluster (default: one a core)")
    add("--shard-size", type=count, metavar="N", help=f"games, pairs or jobs (default: {sizes})")
    add("--program", default="tafl", metavar="PATH", help="tafl, on each machine (default: tafl)")
    add("command", choices=_JOBS)
    add("flags", nargs=argparse.REMAINDER, help="the command's own: see tafl COMMAND --help")
    return parser


def _run(options: argparse.Namespace) -> bytes:
    program = Program(options.program, Path.cwd())
    if {"-h", "--help"} & set(options.flags):
        return program.run(options.command, "--help")
    job = _JOBS[options.command](options.flags)
    try:
        from tafl.cluster import dispatch
    except ModuleNotFoundError as error:
        raise RunError(f"{error}. It needs Dask: pip install distributed") from None
    cluster = dispatch.Cluster(options.scheduler, options.workers)
    shard_size = options.shard_size or job.default_shard_size
    if isinstance(job, Proof):
        return dispatch.run_proof(job, program, cluster, options.work_dir, shard_size)
    return dispatch.run(job, program, cluster, options.work_dir, shard_size)


def main(words: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(words)
    try:
        sys.stdout.buffer.write(_run(options))
    except (RunError, OSError) as error:
        print(f"tafl-cluster: {error}", file=sys.stderr)
        return _FAILED
    except KeyboardInterrupt:
        print("tafl-cluster: stopped. The same command resumes.", file=sys.stderr)
        return _INTERRUPTED
    return 0

"""A real Dask scheduler and workers, each a process of its own, on loopback."""

import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest
from distributed import Client

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
PATIENCE_SECONDS = 180


class Dask:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.processes: list[subprocess.Popen[bytes]] = []
        self.address = ""

    def start(self) -> None:
        self._spawn("scheduler", "--port", "0")
        self.add_worker()
        self.add_worker()

    def add_worker(self) -> None:
        self._spawn("worker", "--no-nanny", "--nthreads", "1", "--local-directory", ".")

    def living_workers(self) -> int:
        return sum(worker.poll() is None for worker in self.processes[1:])

    def await_two_workers(self) -> None:
        file = str(self.folder / "scheduler.json")
        with Client(scheduler_file=file, timeout=PATIENCE_SECONDS) as client:
            client.wait_for_workers(2, timeout=PATIENCE_SECONDS)
            self.address = client.scheduler.address

    def stop(self) -> None:
        for process in self.processes:
            process.kill()
            process.wait()

    def _spawn(self, *words: str) -> None:
        command = [sys.executable, "-m", "dask", *words, "--scheduler-file", "scheduler.json"]
        self.processes.append(subprocess.Popen([*command, *LOOPBACK], cwd=self.folder))


def pytest_configure() -> None:
    # A shell starts its background jobs with SIGINT ignored, and the tests of Ctrl-C would hang.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="module")
def running_dask(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Dask]:
    dask = Dask(tmp_path_factory.mktemp("dask"))
    try:
        dask.start()
        yield dask
    finally:
        dask.stop()


@pytest.fixture
def dask(running_dask: Dask) -> Dask:
    for _ in range(2 - running_dask.living_workers()):
        running_dask.add_worker()
    running_dask.await_two_workers()
    return running_dask

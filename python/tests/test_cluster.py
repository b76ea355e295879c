import json
import shutil
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import psutil
import pytest
from conftest import PATIENCE_SECONDS, Dask

from tafl.cluster import dispatch, work_folder
from tafl.cluster.command_line import main
from tafl.cluster.program import RunError

SELFPLAY = ["selfplay", "--rules", "brandubh", "--games", "11", "--nodes", "200", "--seed", "5"]
MATCH = ["match", "--rules", "brandubh", "--first-limit", "nodes=1000", "--second-limit", "depth=1"]
BALANCE = ["balance", "--rules", "brandubh", "--compare", "ard-ri", "--nodes", "100,200"]
SHARDS = ["--first-game=0", "--first-game=3", "--first-game=6", "--first-game=9"]

Capture = pytest.CaptureFixture[str]


@pytest.fixture(autouse=True)
def _own_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


def alone(*words: str) -> str:
    return subprocess.run(["tafl", *words], check=True, capture_output=True, text=True).stdout


def spread(dask: Dask, *words: str) -> list[str]:
    return ["--scheduler", dask.address, "--work-dir", "run", "--shard-size", "3", *words]


def watched_program(third_shard_first_does: str) -> list[str]:
    """tafl behind a script that notes each shard's start, and that upsets the third one once."""
    script = Path("watched-tafl").resolve()
    script.write_text(f"""#!/bin/sh
case "$*" in *--out*/joined) ;; *--first-game=*) echo "$*" >>starts ;; esac
case "$*" in *{SHARDS[2]}*) if mkdir upset 2>/dev/null; then {third_shard_first_does}; fi ;; esac
exec tafl "$@"
""")
    script.chmod(0o755)
    return ["--program", str(script)]


def starts() -> Counter[str]:
    return Counter(word for word in Path("starts").read_text().split() if word in SHARDS)


def wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def assert_selfplay_is_as_alone(printed: str) -> None:
    assert printed == alone(*SELFPLAY, "--out", "alone.selfplay")
    assert Path("spread.selfplay").read_bytes() == Path("alone.selfplay").read_bytes()


def without_times(text: str) -> list[object]:
    def untimed(fields: dict[str, object]) -> dict[str, object]:
        return {name: value for name, value in fields.items() if "seconds" not in name}

    return [json.loads(line, object_hook=untimed) for line in text.splitlines()]


@pytest.mark.parametrize("length", [["--pairs", "7"], ["--sprt", "0,200"]])
def test_a_match_equals_one_machines(dask: Dask, capfd: Capture, length: list[str]) -> None:
    assert main(spread(dask, *MATCH, *length, "--json", "--save", "spread.pgn")) == 0
    results = without_times(capfd.readouterr().out)
    assert results == without_times(alone(*MATCH, *length, "--json", "--save", "alone.pgn"))
    assert Path("spread.pgn").read_text() == Path("alone.pgn").read_text()
    assert len(list(Path("run").glob("*.shard"))) > 1


def test_a_balance_run_equals_one_machines(dask: Dask, capfd: Capture) -> None:
    # The second run is longer, and goes on from the first.
    for words in (["--games", "5"], ["--games", "8", "--json"]):
        assert main(spread(dask, *BALANCE, *words)) == 0
        assert capfd.readouterr().out == alone(*BALANCE, *words)


def test_a_proof_is_shared_out_and_resumes(dask: Dask, capfd: Capture) -> None:
    command = ["prove", "--position", "/1t1t1/5/2K2/5/5/", "--with", "short-king", "--nodes=4000"]
    prove = [*command, "--tables", "0", "--json"]
    assert main(spread(dask, *prove, "--seconds", "0")) == 0
    assert json.loads(capfd.readouterr().out)["winner"] is None

    # A shard that came in just before a kill.
    job = alone(*command, "--tree", "run/proof.tree", "--jobs", "1").strip()
    Path("run/0-0.shard").write_text(alone(*command, "--job", job))
    assert main(spread(dask, *prove, "--out", "proof.cert")) == 0
    assert json.loads(capfd.readouterr().out)["jobs"] > 1
    assert json.loads(alone("verify", "proof.cert", "--json"))["winner"] == "defenders"
    assert not list(Path("run").glob("*.shard"))


def test_a_killed_run_resumes(dask: Dask, capfd: Capture) -> None:
    program = watched_program("until [ -e go ]; do sleep 0.05; done; exit 1")
    words = spread(dask, *program, *SELFPLAY, "--out", "spread.selfplay")
    with subprocess.Popen([sys.executable, "-m", "tafl.cluster", *words]) as first_run:
        try:
            wait_until(lambda: Path("upset").exists() and Path("run/0-2.shard").exists())
            assert main(words) == 1
            assert "in use by another run" in capfd.readouterr().err
        finally:
            first_run.kill()
            Path("go").touch()
    assert not Path("spread.selfplay").exists()

    assert main(words) == 0
    assert_selfplay_is_as_alone(capfd.readouterr().out)
    assert (starts()[SHARDS[0]], starts()[SHARDS[2]]) == (1, 2)


def test_mistakes_are_named_and_spoil_nothing(dask: Dask, capfd: Capture) -> None:
    def complaint(*words: str) -> str:
        assert main(spread(dask, *words)) == 1
        return capfd.readouterr().err

    Path("house.toml").write_text('inherits = "brandubh"\n')
    Path("precious").write_text("mine")
    run = ["selfplay", "--rules=house.toml", "--games", "2", "--nodes", "100"]
    assert "did you mean '--seed'" in complaint(*run, "--sede", "2", "--out", "games")
    assert "precious holds something other" in complaint(*run, "--out", "precious")
    assert Path("precious").read_text() == "mine"
    assert "differs in the command" in complaint(*run, "--seed", "2", "--out", "games")
    Path("house.toml").write_text('inherits = "tablut"\n')
    assert "differs in the file house.toml" in complaint(*run, "--out", "games")
    assert "takes no --fairest" in complaint("balance", "--fairest", "3")
    assert "--games" in complaint("balance", "--games", "0")
    assert "cannot run no-tafl" in complaint("--program", "no-tafl", "balance")


def test_a_client_that_has_closed_is_a_lost_scheduler(dask: Dask) -> None:
    def submit_too_late() -> None:
        with dispatch._connected(dispatch.Cluster(dask.address)) as client:
            client.close()
            client.submit(int)

    with pytest.raises(RunError, match="lost the scheduler"):
        submit_too_late()


def test_a_worker_with_another_program_is_refused(dask: Dask, capfd: Capture) -> None:
    script = Path("changing-tafl").resolve()
    script.write_text("""#!/bin/sh
if [ "$1" = --version ] && ! mkdir asked 2>/dev/null; then echo tafl 0.1; else exec tafl "$@"; fi
""")
    script.chmod(0o755)
    assert main(spread(dask, "--program", str(script), *SELFPLAY, "--out", "games")) == 1
    assert "differs in the tafl program" in capfd.readouterr().err


def test_killing_a_worker_loses_and_doubles_nothing(dask: Dask, capfd: Capture) -> None:
    program = watched_program("kill -KILL $PPID; exit 1")
    assert main(spread(dask, *program, *SELFPLAY, "--out", "spread.selfplay")) == 0
    assert_selfplay_is_as_alone(capfd.readouterr().out)
    assert dask.living_workers() == 1
    assert starts()[SHARDS[2]] == 2


def test_the_local_cluster_works_and_listens_on_loopback_only() -> None:
    program = watched_program("until [ -e go ]; do sleep 0.05; done")
    flags = ["--workers", "1", "--work-dir", "run", "--shard-size", "3", *program]
    command = ["tafl-cluster", *flags, *SELFPLAY, "--out", "spread.selfplay"]
    with psutil.Popen(command, stdout=subprocess.PIPE, text=True) as run:
        try:
            wait_until(lambda: Path("upset").exists() or run.poll() is not None)
            family = [run, *run.children()]
            sockets = [socket for process in family for socket in process.net_connections()]
        finally:
            Path("go").touch()
        printed = run.communicate()[0]
    assert {socket.laddr.ip for socket in sockets if socket.status == "LISTEN"} == {"127.0.0.1"}
    assert_selfplay_is_as_alone(printed)


def test_a_work_folder_of_version_1_opens_and_a_strangers_does_not() -> None:
    shutil.copytree(Path(__file__).parent / "samples/work-folder-1", "old")
    run = json.loads(Path("old/run.json").read_text())["run"]
    with work_folder.opened(Path("old"), run) as folder:
        assert folder.has(range(2))
    with pytest.raises(RunError, match="holds other files"), work_folder.opened(Path(), run):
        pass

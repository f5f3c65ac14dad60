"""The command as a process of its own: on a terminal, stopped, and out of room."""

import os
import pty
import resource
import signal
import subprocess
import sys
import time

import pytest

from tests.cli.samples import ADDED

pytestmark = pytest.mark.slow
PREDICT = [sys.executable, "-m", "namebook", "predict", "german-gender"]
NOUNS = b"name\n" + b"Haus\n" * 1_000_000


@pytest.fixture
def old_output(tmp_path):
    """Gives a file with an earlier result, and checks afterwards that nothing has changed."""

    def made(kind):
        (tmp_path / f"out.{kind}").write_text("before")
        return tmp_path / f"out.{kind}"

    yield made
    assert [file.read_text() for file in tmp_path.iterdir()] == ["before"]


def test_a_terminal_gets_a_prompt_and_a_table():
    ours, theirs = pty.openpty()
    os.write(ours, "Mädchen\n\n".encode())
    subprocess.run(PREDICT, stdin=theirs, stdout=theirs, stderr=theirs, check=True, timeout=120)
    header, _, row = os.read(ours, 4096).decode().splitlines()[-4:-1]
    assert header.split()[-5:] == ["name", *ADDED, "article"] and row.split()[-1] == "das"


@pytest.mark.parametrize(
    ("stop", "kind"), [(signal.SIGINT, "csv"), (signal.SIGHUP, "xlsx"), (signal.SIGTERM, "parquet")]
)
def test_a_signal_leaves_one_line_and_the_old_output(old_output, stop, kind):
    output = old_output(kind)
    with subprocess.Popen(
        [*PREDICT, "--output", output],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),
    ) as process:
        process.stdin.write(NOUNS)  # and the pipe stays open, so it can't finish
        while len(list(output.parent.iterdir())) == 1 and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(stop)
        assert process.communicate(timeout=120)[1] == b"Stopped.\n"
    assert process.returncode == 128 + stop


@pytest.mark.parametrize("kind", ["csv", "xlsx", "parquet"])
def test_a_full_disk_leaves_one_line_and_the_old_output(old_output, kind):
    result = subprocess.run(
        [*PREDICT, "--output", old_output(kind)],
        input=b"".join(b"Haus%d\n" % at for at in range(200_000)),
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000)),
    )
    (line,) = result.stderr.decode().splitlines()
    assert result.returncode == 1 and f"out.{kind} was not written" in line


def test_a_reader_that_stops_early_is_no_error_to_report():
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([*PREDICT, "Haus"], stdout=writing, stderr=subprocess.PIPE)
    assert not result.stderr


def test_one_name_loads_no_reader_of_files():
    code = "import sys, namebook.cli; namebook.cli.main(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, *PREDICT[3:], "Haus"], text=True)
    unneeded = {"openpyxl", "python_calamine", "webencodings", "pyarrow.csv", "pyarrow.parquet"}
    assert not (unneeded | {"namebook.training"}) & set(loaded.split())

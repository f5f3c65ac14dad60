"""The command line, from start to exit, on one name and on large files."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

import namebook
from namebook.datasets.nana import nana
from namebook.report.phrases import count
from tools.bench.predictors import threads
from tools.bench.record import Tables
from tools.bench.timing import MILLION, fastest

TASK = "nationality"
SHEET_ROWS, STREAMED = 100_000, 10
# A child's peak memory starts from its parent's, so a small process has to stand between.
COST = """import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run([sys.executable, *sys.argv[1:]], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def people(size: int) -> pd.DataFrame:
    """Real names, each with a made-up id, date and number."""
    rng = np.random.default_rng(0)
    names = np.resize(rng.permutation(nana().train["name"].to_numpy()), size)
    days = pd.to_datetime(rng.integers(10_000, 20_000, size), unit="D")
    return pd.DataFrame(
        {"id": range(size), "name": names, "joined": days, "score": rng.random(size).round(3)}
    )


def row(title: str, rows: int, seconds: list[float]) -> dict[str, str]:
    one, two = seconds
    return {
        "Work": title,
        "Rows": count(rows),
        "One core, s": f"{one:.2f}",
        "Two cores, s": f"{two:.2f}",
    }


def command_cost(title: str, rows: int, command: str, *arguments: str | Path) -> dict[str, str]:
    called = [sys.executable, "-S", "-c", COST, "-m", "namebook", command, TASK, *arguments]

    def cost(cores: int) -> tuple[float, ...]:
        limited = os.environ | {"OMP_NUM_THREADS": str(cores)}
        return tuple(map(float, subprocess.check_output(called, env=limited).split()))

    costs = [min(cost(cores) for _ in range(1 if rows > MILLION else 3)) for cores in (1, 2)]
    peak = max(kilobytes for _, kilobytes in costs) / 1000
    return row(title, rows, [seconds for seconds, _ in costs]) | {"Peak MB": f"{peak:,.0f}"}


def in_python(names: list[str]) -> dict[str, str]:
    predict, seconds = namebook.load(TASK).predict, []
    for cores in (1, 2):
        with threads(cores):
            seconds += fastest(names, predict)
    return row("`predict` in Python", len(names), seconds)


def tables() -> Tables:
    table = people(MILLION)
    rows = [command_cost("One name", 1, "predict", "Anna Nowak"), in_python(table["name"].tolist())]
    header, _, lines = table.to_csv(index=False).encode().partition(b"\n")
    with tempfile.TemporaryDirectory() as scratch:
        source, target = Path(scratch, "in.csv"), Path(scratch, "out.csv")
        files = "--input", source, "--output", target
        source.write_bytes(header + b"\n" + lines)
        rows.append(command_cost("CSV to CSV", MILLION, "predict", *files))
        rows.append(command_cost("CSV to shares", MILLION, "shares", *files))
        source.write_bytes(header + b"\n" + lines * STREAMED)
        rows.append(command_cost("CSV to CSV", STREAMED * MILLION, "predict", *files))

        source, target = source.with_suffix(".xlsx"), target.with_suffix(".xlsx")
        table[:SHEET_ROWS].to_excel(source, index=False)
        files = "--input", source, "--output", target
        rows.append(command_cost("xlsx to xlsx", SHEET_ROWS, "predict", *files))
    return {"files": rows}

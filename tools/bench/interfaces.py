"""A predictor through each interface that users call, with the memory that each needs."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pandas as pd

import namebook
from tools.bench.timing import SIZES, Race, names_a_second

STREAMED = 10  # copies of the largest batch that show how the command line grows
IN_PYTHON = """import sys, namebook, pathlib
task, call, file = sys.argv[1:]
getattr(namebook.load(task), call)(pathlib.Path(file).read_text("utf-8").splitlines()[1:])"""
# A child's peak memory starts from its parent's, so a small process has to stand between.
PEAK = """import resource, subprocess, sys
subprocess.run([sys.executable, *sys.argv[1:]], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def seconds_and_megabytes(*arguments: str | Path) -> tuple[float, float]:
    """Of a new Python process, start-up included."""
    started = time.perf_counter()
    peak = subprocess.check_output([sys.executable, "-S", "-c", PEAK, *arguments])
    return time.perf_counter() - started, int(peak) / 1000


def measure(race: Race) -> list[tuple]:
    model = namebook.load(race.task)
    rows: list[tuple] = []
    with tempfile.TemporaryDirectory() as folder:
        file, output = Path(folder, "names.csv"), Path(folder, "labels.csv")
        arguments = (race.task, "--input", file, "--output", output)
        for size in (*SIZES, STREAMED * max(SIZES)):
            names = race.names[: min(size, max(SIZES))]
            file.write_text("name\n" + ("\n".join(names) + "\n") * (size // len(names)), "utf-8")
            for command in ("predict", "shares"):
                tries = range(1 + (size == 1))
                cost = min(
                    seconds_and_megabytes("-m", "namebook", command, *arguments) for _ in tries
                )
                rows.append((race.title, size, f"namebook {command}", *cost))
            if size not in SIZES:
                continue
            for call in (model.predict, model.annotate, model.shares):
                alone = ("-c", IN_PYTHON, race.task, call.__name__, file)
                peak = seconds_and_megabytes(*alone)[1] if size == max(SIZES) else None
                rows.append(
                    (race.title, size, call.__name__, size / names_a_second(call, names), peak)
                )
            rows.append(
                (race.title, size, "fastText", size / names_a_second(race.peer, names), None)
            )
    return rows


def print_interfaces(races: list[Race]) -> None:
    columns = ["Names", "Batch", "Call", "Milliseconds", "Peak MB"]
    rows = pd.DataFrame([row for race in races for row in measure(race)], columns=columns)
    rows["Milliseconds"] *= 1000
    for value, shown in {"Milliseconds": ",.3f", "Peak MB": ",.0f"}.items():
        table = rows.pivot_table(value, ["Names", "Batch"], "Call", sort=False).reset_index()
        table = table.astype(object).where(table.notna(), None)
        print(f"{value}\n\n{table.to_markdown(index=False, intfmt=',', floatfmt=shown)}\n")

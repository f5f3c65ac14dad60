"""`python -m tools.bench.files`: the command line on large files, in processor time and memory."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

import namebook
from tools.bench.timing import print_table

TASK = "nationality"
SHEET_ROWS, CSV_ROWS, STREAMED = 100_000, 1_000_000, 10
# A child's peak memory starts from its parent's, so a small process has to stand between.
COST = """import resource, subprocess, sys
subprocess.run([sys.executable, *sys.argv[1:]], check=True, stdout=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)"""


def people(size: int) -> pd.DataFrame:
    """Made-up rows of an id, a name, a date and a number."""
    rng = np.random.default_rng(0)
    given = rng.choice(["Anna ", "Haruki ", "José ", "Priya ", "Michael ", "Jiří "], size)
    syllables = rng.choice(["no", "wak", "ta", "gar", "ci", "mül", "ler", "son", "ov"], (4, size))
    surnames = pd.Series(syllables.astype(object).sum(axis=0)).str.title()
    days = pd.to_datetime(rng.integers(10_000, 20_000, size), unit="D")
    columns = {"id": range(size), "name": given + surnames, "joined": days}
    return pd.DataFrame(columns | {"score": rng.random(size).round(3)})


def command_cost(title: str, rows: int, *arguments: str | Path) -> dict[str, str]:
    """Of a new process, start-up included."""
    command = [sys.executable, "-S", "-c", COST, "-m", "namebook", "predict", TASK, *arguments]
    seconds, peak = map(float, subprocess.check_output(command).split())
    return cost(title, rows, seconds) | {"Peak MB": f"{peak / 1000:,.0f}"}


def cost(title: str, rows: int, seconds: float) -> dict[str, str]:
    return {
        "Work": title,
        "Rows": f"{rows:,}",
        "Processor seconds": f"{seconds:.2f}",
        "Peak MB": "",
    }


def costs(folder: Path) -> Iterator[dict[str, str]]:
    table, model = people(CSV_ROWS), namebook.load(TASK)
    model.annotate(table["name"][:1])  # so that nothing below is compiled
    yield command_cost("One name", 1, "Anna Nowak")

    table[:SHEET_ROWS].to_excel(folder / "in.xlsx", index=False)
    files = "--input", folder / "in.xlsx", "--output", folder / "out.xlsx"
    yield command_cost("xlsx to xlsx", SHEET_ROWS, *files)

    started = time.process_time()
    model.predict(table["name"])
    yield cost("predict, in Python", CSV_ROWS, time.process_time() - started)

    files = "--input", folder / "in.csv", "--output", folder / "out.csv"
    header, _, lines = table.to_csv(index=False).encode().partition(b"\n")
    for copies in (1, STREAMED):
        with (folder / "in.csv").open("wb") as file:
            file.writelines([header, b"\n", *[lines] * copies])
        yield command_cost("CSV to CSV", copies * CSV_ROWS, *files)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        print_table(costs(Path(folder)))


if __name__ == "__main__":
    main()

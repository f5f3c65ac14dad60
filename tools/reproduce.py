"""`make reproduce`: train every stored run again, and report how far each moved.

Finished runs are logged, so that after an interruption the same command goes on where it stopped.
"""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from namebook.datasets.fetch import ChecksumError
from namebook.metrics import share
from namebook.paths import cache_folder
from tools.chapters import chapters, missing_files, needed_files, why_missing


def with_stored_runs(wanted: Sequence[str]) -> list[Path]:
    """The chapters to run. `wanted` has stems, such as `paddle`, or none for all."""
    stems = {chapter.stem.partition("-")[2]: chapter for chapter in chapters()}
    if unknown := [stem for stem in wanted if stem not in stems]:
        sys.exit(f"There is no chapter {unknown[0]!r}: choose from {', '.join(stems)}.")
    chosen = [stems[stem] for stem in wanted or stems]
    return [chapter for chapter in chosen if b"from namebook.runs import" in chapter.read_bytes()]


def retrain(chapter: Path, log: Path) -> None:
    # IPython runs a notebook in the terminal, where progress bars can be seen. As for a reader, a
    # sentence that is no longer true is reported, and does not stop the training.
    settings = {"NAMEBOOK_RUNS": "retrain", "NAMEBOOK_RUN_LOG": str(log), "MPLBACKEND": "agg"}
    command = [sys.executable, "-m", "IPython", "--no-banner", chapter.name]
    subprocess.run(command, cwd=chapter.parent, env=os.environ | settings, check=True)


def movements(log: Path) -> str:
    entries = sorted(log.glob("*.json"), key=lambda entry: entry.stat().st_mtime)
    rows = [{"run": e.stem, **row} for e in entries for row in json.loads(e.read_bytes())]
    columns = ["run", "model", "set", "before", "after", "changed"]
    moved = pd.DataFrame(rows, columns=columns)
    headers = ["Run", "Model", "Set", "Accuracy before", "After", "Answers changed"]

    def listed(part: pd.DataFrame) -> str:
        part = part.astype(object).where(part.notna(), None)
        return part.to_markdown(index=False, headers=headers, floatfmt=".2%", missingval="new")

    far = moved.loc[[moved_far(row) for row in rows]]
    compared = moved["before"].count()  # a run of new code, rows or settings has no score before
    summary = f"{len(far)} of {compared} earlier scores moved by more than their 95% interval."
    return "\n\n".join([listed(moved), summary, *([listed(far)] if len(far) else [])])


def moved_far(row: dict) -> bool:
    if row["before"] is None:
        return False
    before = share(np.arange(row["rows"]) < round(row["before"] * row["rows"]))
    return not before.low <= row["after"] <= before.high


def main(*wanted: str) -> None:
    chosen = with_stored_runs(wanted)
    if reasons := missing_files([file for c in chosen for file in needed_files(c)], set()):
        sys.exit("\n".join(["Nothing was retrained:", *why_missing(reasons)]))
    log = cache_folder().resolve() / "reproduce" / ("+".join(wanted) or "all")
    log.mkdir(parents=True, exist_ok=True)
    for chapter in chosen:
        print(
            f"{chapter.name}: retraining; {len(list(log.glob('*.json')))} runs are done.",
            flush=True,
        )
        retrain(chapter, log)
    print(movements(log) if chosen else "That chapter has no stored runs.")
    shutil.rmtree(log)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except ChecksumError as error:
        sys.exit(str(error))
    except (KeyboardInterrupt, subprocess.CalledProcessError):
        sys.exit("Stopped. Finished runs are kept: the same command goes on from here.")

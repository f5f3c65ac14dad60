"""`make reproduce`: train every stored run again, and report how far each moved.

Finished runs are logged, so that after an interruption the same command goes on where it stopped.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd

from namebook.datasets.fetch import ChecksumError
from namebook.paths import cache_folder
from tools.chapters import chapters, missing_files, needed_files


def with_stored_runs(wanted: str | None) -> list[Path]:
    """The chapters to run: `wanted` is a stem, such as `paddle`."""
    stems = {chapter.stem.partition("-")[2]: chapter for chapter in chapters()}
    if wanted and wanted not in stems:
        sys.exit(f"There is no chapter {wanted!r}: choose from {', '.join(stems)}.")
    chosen = [stems[wanted]] if wanted else list(stems.values())
    return [chapter for chapter in chosen if b"stored_run(" in chapter.read_bytes()]


def retrain(chapter: Path, log: Path) -> None:
    # IPython runs a notebook in the terminal, where progress bars can be seen.
    settings = {"NAMEBOOK_RUNS": "retrain", "NAMEBOOK_RUN_LOG": str(log), "MPLBACKEND": "agg"}
    command = [sys.executable, "-m", "IPython", "--no-banner", chapter.name]
    subprocess.run(command, cwd=chapter.parent, env=os.environ | settings, check=True)


def movements(log: Path) -> str:
    entries = sorted(log.glob("*.json"), key=lambda entry: entry.stat().st_mtime)
    rows = [{"run": e.stem, **row} for e in entries for row in json.loads(e.read_bytes())]
    moved = pd.DataFrame(rows, columns=["run", "model", "set", "before", "after", "changed"])
    headers = ["Run", "Model", "Set", "Accuracy before", "After", "Answers changed"]
    return moved.to_markdown(index=False, headers=headers, floatfmt=".2%", missingval="new")


def main(wanted: str | None = None) -> None:
    chosen = with_stored_runs(wanted)
    if reasons := missing_files({file for c in chosen for file in needed_files(c)}, set()):
        sys.exit("\n".join(["Nothing was retrained:", *reasons]))
    log = cache_folder().resolve() / "reproduce" / (wanted or "all")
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

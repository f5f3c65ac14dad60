"""`make book`: execute each chapter whose data can be had, and render them all."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from namebook.datasets.fetch import ChecksumError
from namebook.paths import ROOT
from tools.chapters import largest_first, missing_files, needed_files, why_missing

AT_ONCE = 2  # chapters; one can take half of the 8 GB that a build may use


def execute(chapter: Path) -> None:
    started, command = time.monotonic(), [sys.executable, "-m", "tools.execute", str(chapter)]
    subprocess.run(command, cwd=ROOT, env=os.environ | {"OMP_NUM_THREADS": "1"}, check=True)
    print(f"Ran {chapter.stem} in {time.monotonic() - started:.0f} s.", flush=True)


def execute_all(chapters: list[Path]) -> None:
    """After a failure, no further chapter is started."""
    pool = ThreadPoolExecutor(AT_ONCE)
    try:
        for done in as_completed(pool.submit(execute, chapter) for chapter in chapters):
            done.result()
    finally:
        pool.shutdown(cancel_futures=True)


def render(*arguments: str) -> None:
    subprocess.run(["quarto", "render", *arguments], cwd=ROOT, check=True)


def main() -> None:
    needs = {chapter: needed_files(chapter) for chapter in largest_first()}
    missing = missing_files([path for paths in needs.values() for path in paths], set())
    stale = sorted(chapter for chapter, paths in needs.items() if missing.keys() & paths)
    execute_all([chapter for chapter in needs if chapter not in stale])
    render("--no-execute")
    render("index.qmd")  # it is no notebook, and has no saved results

    print(f"Executed {len(needs) - len(stale)} of {len(needs)} chapters.")
    if stale:
        print(f"Not executed, shown with committed outputs: {', '.join(c.stem for c in stale)}.")
        print("\n".join(f"Missing {line}." for line in why_missing(missing)))
    print("The book is at _book/index.html. Its search needs a server: run `make serve`.")


if __name__ == "__main__":
    try:
        main()
    except (ChecksumError, subprocess.CalledProcessError) as error:
        sys.exit(f"The book was not built: {error}")
    except KeyboardInterrupt:
        sys.exit("Stopped. The chapters that had finished are saved.")

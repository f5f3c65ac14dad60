"""`make book`: execute each chapter whose data can be had, and render them all."""

import subprocess
import sys

from namebook.datasets.fetch import ChecksumError
from namebook.paths import ROOT
from tools.chapters import chapters, missing_files, needed_files, was_run_to_its_end, why_missing


def render(*arguments: str) -> None:
    subprocess.run(["quarto", "render", *arguments], cwd=ROOT, check=True)


def main() -> None:
    needs = {chapter: needed_files(chapter) for chapter in chapters()}
    missing = missing_files([path for paths in needs.values() for path in paths], set())
    stale = [chapter for chapter, paths in needs.items() if missing.keys() & paths]
    for chapter in needs:
        # The front page reads the chapters' outputs, and a whole render starts with it.
        if chapter not in stale and (stale or not was_run_to_its_end(chapter)):
            render(str(chapter.relative_to(ROOT)))
    render(*["--no-execute"] if stale else [])
    render("index.qmd")  # again, now that the chapters' outputs are new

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

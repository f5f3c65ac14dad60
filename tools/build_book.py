"""`make book`: execute each chapter whose data can be had, and render them all."""

import subprocess
import sys

from namebook.datasets.fetch import ChecksumError
from namebook.paths import ROOT
from tools.chapters import chapters, missing_files, needed_files, was_run_to_its_end


def render(*arguments: str) -> None:
    subprocess.run(["quarto", "render", *arguments], cwd=ROOT, check=True)


def main() -> None:
    unreachable: set[str] = set()
    missing = {chapter: missing_files(needed_files(chapter), unreachable) for chapter in chapters()}
    stale = {chapter: reasons for chapter, reasons in missing.items() if reasons}
    for chapter in missing:
        # The front page reads the chapters' outputs, and a whole render starts with it.
        if chapter not in stale and (stale or not was_run_to_its_end(chapter)):
            render(str(chapter.relative_to(ROOT)))
    render(*["--no-execute"] if stale else [])
    render("index.qmd")  # again, now that the chapters' outputs are new

    executed = len(missing) - len(stale)
    print(f"Rendered _book/index.html. Executed {executed} of {len(missing)} chapters.")
    for chapter, reasons in stale.items():
        print(f"Not executed, shown with its committed outputs: {chapter.relative_to(ROOT)}")
        for reason in reasons:
            print(f"  {reason}")


if __name__ == "__main__":
    try:
        main()
    except (ChecksumError, subprocess.CalledProcessError) as error:
        sys.exit(f"The book was not built: {error}")

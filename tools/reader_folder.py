"""`make lab`: bring a folder up to date, but keep every notebook that the reader has saved."""

import sys
from pathlib import Path

from tools.reader_notebooks import write_notebooks


def refresh(folder: Path) -> list[str]:
    """Gives the notebooks that were kept although their chapters have changed."""
    originals = folder / ".originals"
    originals.mkdir(parents=True, exist_ok=True)
    before = {file.name: file.read_bytes() for file in originals.iterdir()}
    write_notebooks(originals)
    kept = []
    for original in sorted(originals.iterdir()):
        copy, new = folder / original.name, original.read_bytes()
        if not copy.exists() or copy.read_bytes() == before.get(copy.name):
            copy.write_bytes(new)
        elif new != before.get(copy.name):
            kept.append(copy.name)
    return kept


if __name__ == "__main__":
    for name in refresh(Path(sys.argv[1])):
        print(f"Kept your {name}. Its chapter has changed: delete it to get the new one.")

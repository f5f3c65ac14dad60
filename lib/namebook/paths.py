"""Where the book's files are, and the one way in which they are written."""

import os
import shutil
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from namebook import LOADED_AT

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE.parents[1]


def cache_folder() -> Path:
    return Path(os.environ.get("NAMEBOOK_CACHE") or _data_folder() / "cache").expanduser()


def runs_folder() -> Path:
    return Path(os.environ.get("NAMEBOOK_RUN_FOLDER") or _data_folder() / "runs").expanduser()


@contextmanager
def written_whole(file: Path) -> Iterator[Path]:
    """A path to write to, which then takes `file`'s place. After an error, `file` is as it was."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".partial-") as scratch:
        partial = Path(scratch, file.name)
        yield partial
        if file.exists():
            shutil.copymode(file, partial)
        partial.replace(file)


def edited_since_start(files: Iterable[Path]) -> list[Path]:
    """Files that Python may have loaded in an older state than the one on disk."""
    return sorted(
        f for f in files if not f.exists() or LOADED_AT < f.stat().st_mtime <= time.time()
    )


def _data_folder() -> Path:
    is_checkout = (ROOT / "_quarto.yml").exists()
    return ROOT / "data" if is_checkout else Path.home() / ".cache" / "namebook"

"""Where the book's files are."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def cache_folder() -> Path:
    return Path(os.environ.get("NAMEBOOK_CACHE") or _data_folder() / "cache").expanduser()


def runs_folder() -> Path:
    return Path(os.environ.get("NAMEBOOK_RUN_FOLDER") or _data_folder() / "runs").expanduser()


def _data_folder() -> Path:
    is_checkout = (ROOT / "data" / "published.toml").exists()
    return ROOT / "data" if is_checkout else Path.home() / ".cache" / "namebook"

"""Where the book's files are."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def cache_folder() -> Path:
    """`$NAMEBOOK_CACHE`, else `data/cache` in a checkout, else the user's cache folder."""
    if chosen := os.environ.get("NAMEBOOK_CACHE"):
        return Path(chosen).expanduser()
    if (ROOT / "data" / "published.toml").exists():
        return ROOT / "data" / "cache"
    return Path.home() / ".cache" / "namebook"

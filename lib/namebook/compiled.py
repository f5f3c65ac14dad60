"""Numba's compiler, with a cache that is tied to all of the library's sources.

Numba checks only a function's own file, but compiles in the constants and functions of others.
"""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba

from namebook.paths import PACKAGE, edited_since_start

SETTINGS: Any = numba.config  # it has no annotations


def kernel(**options: Any) -> Callable[[Callable], Any]:
    """As `numba.njit`. With nowhere to keep compiled code, each process compiles for itself."""

    def compiled(function: Callable) -> Any:
        folder = _folder() if _can_cache(function.__module__) else None
        before, SETTINGS.CACHE_DIR = SETTINGS.CACHE_DIR, str(folder or "")
        try:  # Numba reads the setting now, and never again for this function
            return numba.njit(cache=bool(folder), **options)(function)
        finally:
            SETTINGS.CACHE_DIR = before

    return compiled


@cache
def _can_cache(module: str) -> bool:
    """Asked as each module loads. Numba's cache does not tell checked code from unchecked."""
    return not (SETTINGS.BOUNDSCHECK or edited_since_start(_sources()))


@cache
def _folder() -> Path | None:
    """One for this state of the sources, in the first place that can be written."""
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111
    chosen = SETTINGS.CACHE_DIR and Path(SETTINGS.CACHE_DIR).absolute()
    places = [chosen, PACKAGE / "__pycache__", Path(home, "namebook")]
    install = f"compiled-{_digest(bytes(PACKAGE))}"
    state = _digest(b"\0".join(file.read_bytes() for file in _sources()))
    for place in filter(os.path.isabs, places):  # a user with no home has "~"
        folder = Path(place, install, state)
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            for outdated in set(folder.parent.iterdir()) - {folder}:
                shutil.rmtree(outdated, ignore_errors=True)
            return folder
    return None


@cache
def _sources() -> list[Path]:
    return sorted(PACKAGE.rglob("*.py"))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]

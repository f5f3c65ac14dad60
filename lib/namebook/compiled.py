"""Numba's compiler, with a cache that is tied to all of the library's sources.

Numba checks only a function's own file, but compiles in the constants and functions of others.
"""

import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from namebook.paths import PACKAGE, edited_since_start

_is_compiling = True


def leave_uncompiled() -> None:
    """For a process with only a few names, which Python answers before Numba has even loaded.

    It has no effect once a kernel exists. As plain Python, NumPy's narrow integers wrap round and
    its booleans do not add up, so kernels widen them first.
    """
    global _is_compiling
    if "numba" not in sys.modules:
        _is_compiling = False
        np.seterr(over="ignore")  # the hash is meant to wrap round


def kernel(**options: Any) -> Callable[[Callable], Any]:
    """As `numba.njit`. With nowhere to keep compiled code, each process compiles for itself."""

    def compiled(function: Callable) -> Any:
        if not _is_compiling:
            return function
        settings = _numba().config
        folder = _folder() if _can_cache(function.__module__) else None
        before, settings.CACHE_DIR = settings.CACHE_DIR, str(folder or "")
        try:  # Numba reads the setting now, and never again for this function
            return _numba().njit(cache=bool(folder), **options)(function)
        finally:
            settings.CACHE_DIR = before

    return compiled


def prefetcher() -> Callable[[Any, int], None]:
    """For kernels: `prefetch(table, row)` has the processor fetch that row while it goes on."""
    if not _is_compiling:
        return lambda table, row: None
    from llvmlite import ir

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        table = context.make_array(signature.args[0])(context, builder, arguments[0])
        row = context.cast(builder, arguments[1], signature.args[1], _numba().intp)
        offset = builder.mul(row, builder.extract_value(table.strides, 0))
        start = builder.gep(builder.bitcast(table.data, ir.IntType(8).as_pointer()), [offset])
        flags = [ir.IntType(32)(flag) for flag in (0, 3, 1)]  # to read, and to keep; it is data
        kind = ir.FunctionType(ir.VoidType(), [each.type for each in (start, *flags)])
        builder.call(
            builder.module.declare_intrinsic("llvm.prefetch", [start.type], kind), [start, *flags]
        )

    def prefetch(_: Any, table: Any, row: Any) -> tuple:
        return _numba().void(table, row), emit

    return _numba().extending.intrinsic(prefetch)


def _numba() -> Any:
    import numba.extending

    return numba


@cache
def _can_cache(module: str) -> bool:
    """Asked as each module loads. Numba's cache does not tell checked code from unchecked."""
    return not (_numba().config.BOUNDSCHECK or edited_since_start(_sources()))


@cache
def _folder() -> Path | None:
    """One for this state of the sources, in the first place that can be written."""
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111
    chosen = (setting := _numba().config.CACHE_DIR) and Path(setting).absolute()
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

"""Loading Numba and pandas can take longer than labelling the names, so do without if we can."""

import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any

FEW_LETTERS = 1_000  # plain Python gets through these before compiled code has loaded
TEXT = (".csv", ".tsv", ".txt")  # in other files, Arrow may need pandas for the times


def start_lightly(typed: tuple[str, ...], source: Path | None) -> None:
    """Call it before a predictor is imported. `typed` has the names given as arguments, if any."""
    from namebook.compiled import leave_uncompiled

    if 0 < sum(map(len, typed)) <= FEW_LETTERS:
        leave_uncompiled()
    if typed or (source and source.suffix.lower() in TEXT):
        _keep_pandas_from_arrow()


def _keep_pandas_from_arrow() -> None:
    """Arrow imports pandas on its first use. If that fails, it does without from then on."""
    import pyarrow as pa

    hiding: Any = SimpleNamespace(find_spec=_refuse_pandas)
    sys.meta_path.insert(0, hiding)
    try:
        pa.array([])
    finally:
        sys.meta_path.remove(hiding)


def _refuse_pandas(module: str, *_: Any) -> None:
    if module == "pandas":
        raise ModuleNotFoundError(module)

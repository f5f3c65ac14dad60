"""Labelling a few names takes less time than loading libraries, so load only those that pay."""

import sys

from namebook.compiled import leave_uncompiled

FEW_LETTERS = 1_000  # plain Python gets through these before compiled code has loaded


def start_lightly(typed: tuple[str, ...]) -> None:
    """Call it before a predictor is imported. `typed` has the names given as arguments, if any."""
    if 0 < sum(map(len, typed)) <= FEW_LETTERS:
        leave_uncompiled()
    if "pandas" not in sys.modules:
        import pyarrow as pa

        # Arrow imports pandas on its first use, unless that fails. It does not try again.
        sys.modules["pandas"] = None  # type: ignore[assignment]
        try:
            pa.array([])
        finally:
            del sys.modules["pandas"]

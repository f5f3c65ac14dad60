"""A predictor's weights on disk: named plain arrays in one `.npz`, with a format version."""

import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from namebook.paths import written_whole

FORMAT = 1

Weights = Mapping[str, np.ndarray]


def read_weights(file: Path) -> Weights:
    try:
        with np.load(file) as arrays:
            weights = dict(arrays)
        version = int(weights.pop("format"))
    except (
        OSError,
        ValueError,
        KeyError,
        EOFError,
        RuntimeError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise ValueError(
            f"The weights file {file} is damaged or missing. Install namebook again."
        ) from error
    if version > FORMAT:
        raise ValueError(f"The weights file {file} has format {version}. Upgrade namebook.")
    return weights


def write_weights(weights: Weights, file: Path) -> None:
    arrays: dict[str, Any] = {"format": FORMAT, **weights}
    with written_whole(file) as partial:
        np.savez_compressed(partial, **arrays)

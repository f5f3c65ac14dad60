"""A predictor's weights on disk: named plain arrays in one `.npz`, with a format version."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from namebook.paths import written_whole

FORMAT = 2
CACHE_LINE = 64  # bytes

Weights = Mapping[str, np.ndarray]


def read_weights(file: Path, problem: str = "") -> Weights:
    """`problem` is what to say if it can't be read, for a file that the package does not ship."""
    try:
        with file.open("rb") as opened, np.load(opened, allow_pickle=False) as arrays:
            weights = {name: _aligned(array) for name, array in arrays.items()}
        version = int(weights.pop("format"))
        weights = weights if version >= FORMAT else dict(_from_format_1(weights))
    except PermissionError as error:
        raise ValueError(f"You have no permission to read {file}.") from error
    except Exception as error:  # zip files and NumPy's headers go wrong in a dozen ways
        missing = f"The weights file {file} is damaged or missing. Install namebook again."
        raise ValueError(problem or missing) from error
    if version > FORMAT:
        raise ValueError(f"The weights file {file} has format {version}. Upgrade namebook.")
    return weights


def write_weights(weights: Weights, file: Path) -> None:
    arrays: dict[str, Any] = {"format": FORMAT, **weights}
    with written_whole(file) as partial, partial.open("wb") as opened:
        np.savez_compressed(opened, **arrays)  # given a path, NumPy would add ".npz" to it


def _aligned(array: np.ndarray) -> np.ndarray:
    """A table's row that straddles two cache lines would be fetched from memory in two goes."""
    if array.dtype != np.int8 or array.ndim != 2:
        return array
    room = np.empty(array.size + CACHE_LINE, np.int8)
    moved = room[-room.ctypes.data % CACHE_LINE :][: array.size].reshape(array.shape)
    moved[:] = array
    return moved


def _from_format_1(weights: Weights) -> Weights:
    """Format 1 left the prior, and the settings of `shares`, to the code. These are its values."""
    classes = len(weights["classes"])
    added: dict[str, Any] = {"prior": [1 / classes] * classes, "sharpness": 1.0, "lean": 0.0}
    added["leeway"] = 3.0 if "country" in weights else 1.4
    if "syllables" in weights:
        added |= {"leeway": 1.2, "sharpness": 1.15}
    if "endings_only" in weights:
        added["prior"] = [0.425, 0.366, 0.209]
    return {name: np.array(value) for name, value in added.items()} | dict(weights)

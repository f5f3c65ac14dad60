"""Names as arrays of code points, so that no model needs a Python loop over names."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

HAN_RANGES = [(0x3400, 0x4DBF), (0x4E00, 0x9FFF), (0xF900, 0xFAFF), (0x20000, 0x3347F)]


@dataclass(frozen=True)
class Spelling:
    """A batch of names laid end to end: name i is `points[bounds[i] : bounds[i + 1]]`."""

    points: np.ndarray
    bounds: np.ndarray

    def __len__(self) -> int:
        return len(self.bounds) - 1

    @cached_property
    def lengths(self) -> np.ndarray:
        return np.diff(self.bounds)

    def point_at(self, position: int) -> np.ndarray:
        """Each name's code point at `position`, or 0 where the name is shorter."""
        padded = np.append(self.points, np.zeros(position + 1, self.points.dtype))
        return padded[self.bounds[:-1] + position] * (self.lengths > position)

    def without_first(self, counts: np.ndarray) -> Self:
        """The names less their first `counts` characters."""
        counts = np.minimum(counts, self.lengths)
        keep = np.ones(len(self.points), dtype=bool)
        for position in range(counts.max(initial=0)):
            keep[self.bounds[:-1][counts > position] + position] = False
        return type(self)(self.points.compress(keep), self.bounds - np.append(0, counts.cumsum()))

    def han_only(self) -> Self:
        """The names less everything that is not a Chinese character."""
        keep = np.logical_or.reduce(
            [(low <= self.points) & (self.points <= high) for low, high in HAN_RANGES]
        )
        if keep.all():
            return self
        return type(self)(self.points[keep], np.append(0, keep.cumsum())[self.bounds])

    def tolist(self) -> list[str]:
        ended = np.insert(self.points, self.bounds[1:], 0)
        return ended.tobytes().decode("utf-32-le").split("\0")[:-1]


Names = Iterable[str] | Spelling


def as_list(names: Names) -> list[str]:
    """Any batch of names as a list. A lone string is refused, not read as a batch of letters."""
    import pandas as pd  # slow to load, and the command does without

    if isinstance(names, str | bytes | pd.DataFrame):
        raise TypeError(f"Expected a list or a column of names, not one {type(names).__name__}.")
    if isinstance(names, Spelling | np.ndarray | pd.Series | pd.Index):
        return names.tolist()
    return names if isinstance(names, list) else list(names)


def spell(names: Names) -> Spelling:
    """Lay a batch of names end to end."""
    if isinstance(names, Spelling):
        return names
    names = as_list(names)
    try:
        joined = "\0".join(names) + "\0" * bool(names)
    except TypeError:
        row = next(row for row, name in enumerate(names) if not isinstance(name, str))
        raise TypeError(f"Names must be strings, but item {row} is {names[row]!r}.") from None
    points = np.frombuffer(joined.encode("utf-32-le"), dtype=np.uint32)
    is_letter = points != 0
    ends = np.flatnonzero(~is_letter)
    if len(ends) != len(names):
        raise ValueError("A name holds a NUL character. Was UTF-16 text read as UTF-8?")
    return Spelling(points.compress(is_letter), np.append(0, ends - np.arange(len(ends))))


def digest(value: Any) -> str:
    """Of names, or of anything else that JSON can hold. It is the same on every machine."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()

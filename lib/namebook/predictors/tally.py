"""What `shares` keeps of a list of any length: exact counts, and a sample of each group's rows."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa

from namebook.predictors.columns import Inputs, one_column

MOST_SCORES = 24_000_000  # names times labels, over all groups
MOST_IN_GROUP = 4_000_000
ROW_COST = 12  # what else a row holds, counted in scores
MOST_GROUPS, MOST_KNOWN_LABELS = 5_000, 1_000
NONE = -1


class Part(NamedTuple):
    """Some rows of a list: the names, and beside each its group and its true label, if known."""

    names: Inputs
    by: Any = None
    known: Any = None


class Rows(NamedTuple):
    """Each name's scores, and the numbers of its likeliest label and its true one, or `NONE`."""

    scores: np.ndarray
    best: np.ndarray
    known: np.ndarray

    def at(self, places: np.ndarray) -> "Rows":
        return Rows(*(column[places] for column in self))


class Group(NamedTuple):
    """`counted` ends with the unscored names. `known` counts each true label, by its number."""

    sample: Rows
    counted: np.ndarray
    misfits: int
    known: Counter


class Numbering:
    """Numbers a column's values in the order that they come, from part to part."""

    def __init__(self, option: str, most: int) -> None:
        self.option, self.most = option, most
        self.numbers: dict[Any, int] = {}

    def __call__(self, column: Any) -> np.ndarray:
        """A missing cell, or one of spaces alone, has the value None."""
        if isinstance(column, str | dict) or getattr(column := one_column(column), "ndim", 1) > 1:
            raise TypeError(f"{self.option} must be one column, with a value for each name.")
        if isinstance(column, pa.Array | pa.ChunkedArray):
            column = column.to_pandas(integer_object_nulls=True)
        elif not isinstance(column, pd.Series | pd.Index | np.ndarray):
            column = pd.Series(list(column), dtype=object)
        codes, found = pd.factorize(column, use_na_sentinel=False)
        values = (each.strip() or None if isinstance(each, str) else each for each in found)
        numbers = [
            self.numbers.setdefault(None if pd.isna(value) else value, len(self.numbers))
            for value in values
        ]
        if len(self.numbers) > self.most:
            raise ValueError(
                f"{self.option} has over {self.most:,} different values. Is it the right column?"
            )
        return np.array(numbers, np.int32)[codes]


class Tally:
    """A group's rows of known label are sampled apart from its others, so that few are lost.

    Each row draws a seeded random key, and is kept while that is under its stratum's bar.
    """

    def __init__(self, labels: int) -> None:
        self._counted = np.zeros((MOST_GROUPS, labels + 1), int)
        self._misfits = np.zeros(MOST_GROUPS, int)
        self._known: dict[int, Counter] = defaultdict(Counter)
        self._bars = np.ones(2 * MOST_GROUPS)
        self._room, self._group_room = (
            most // (labels + ROW_COST) for most in (MOST_SCORES, MOST_IN_GROUP)
        )
        self._rng = np.random.default_rng(0)
        self._kept: list[tuple[np.ndarray, ...]] = []

    def add(self, rows: Rows, groups: np.ndarray, is_misfit: np.ndarray) -> None:
        np.add.at(self._counted, (groups, rows.best), 1)
        np.add.at(self._misfits, groups[is_misfit], 1)
        is_known = rows.known != NONE
        pairs = groups[is_known].astype(int) * MOST_KNOWN_LABELS + rows.known[is_known]
        for pair, times in zip(*np.unique(pairs, return_counts=True), strict=True):
            self._known[pair // MOST_KNOWN_LABELS][int(pair % MOST_KNOWN_LABELS)] += int(times)
        strata, keys = 2 * groups + is_known, self._rng.random(len(groups))
        is_kept = keys < self._bars[strata]
        scores, *labels = rows.at(is_kept)
        scores = (scores - scores.max(axis=1, keepdims=True)).clip(min=-1e4).astype(np.float16)
        self._kept.append((strata[is_kept], keys[is_kept], scores, *labels))
        if sum(len(keys) for _, keys, *_ in self._kept) > self._room:
            self._thin(self._room * 3 // 4)

    def groups(self, how_many: int) -> Iterator[Group]:
        self._thin(self._room)
        strata, _, *columns = map(np.concatenate, zip(*self._kept, strict=True))
        self._kept, rows = [], Rows(*columns)
        order = np.argsort(strata, kind="stable")
        ends = np.searchsorted(strata[order], 2 * np.arange(1, how_many))
        for at, places in enumerate(np.split(order, ends)):
            yield Group(rows.at(places), self._counted[at], self._misfits[at], self._known[at])

    def _thin(self, room: int) -> None:
        """Cut the largest strata to one size, so that all fit in `room`."""
        strata, keys = (np.concatenate([part[at] for part in self._kept]) for at in (0, 1))
        sizes = np.bincount(strata)
        most = self._group_room
        while np.minimum(sizes, most).sum() > room:
            most = most * 9 // 10
        first = np.cumsum(sizes) - sizes
        cut = np.flatnonzero(sizes > most)
        self._bars[cut] = keys[np.lexsort((keys, strata))][first[cut] + most]
        for at, part in enumerate(self._kept):
            is_kept = part[1] < self._bars[part[0]]
            self._kept[at] = tuple(column[is_kept] for column in part)

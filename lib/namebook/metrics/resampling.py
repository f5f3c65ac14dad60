"""The bootstrap behind the book's intervals, over rows or over groups of rows."""

from collections.abc import Callable

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import stats

RESAMPLES = 2000
MOST_PILES = 1000


def bootstrap(
    statistic: Callable[..., np.ndarray], columns: list[np.ndarray], groups: ArrayLike | None
) -> np.ndarray:
    """The statistic on the rows as they are, followed by its value on each resample."""
    # Identical rows are interchangeable, so a resample is only a count for each kind of row.
    # That makes it a multinomial draw, far cheaper than the row indices that SciPy would draw.
    check_rows(*columns)
    kinds, kind, counts = _distinct_rows(np.column_stack(columns))
    rng = np.random.default_rng(0)
    if groups is None:
        times = rng.multinomial(len(kind), counts / len(kind), RESAMPLES)
    else:
        group = pd.factorize(np.asarray(groups), use_na_sentinel=False)[0]
        check_rows(kind, group)
        by_group = stats.contingency.crosstab(group, kind).count
        profiles, _, repeats = _distinct_rows(by_group)
        times = rng.multinomial(len(by_group), repeats / len(by_group), RESAMPLES) @ profiles
    return statistic(*kinds.T, np.vstack([counts, times]))


def resampled_sums(terms: np.ndarray, groups: ArrayLike) -> np.ndarray:
    """The sum of each column, followed by its sum on each resample of the groups.

    For rows of too many kinds for `bootstrap`. Groups are dealt at random into piles, which are as
    independent as they are, and the piles are resampled.
    """
    group, distinct = pd.factorize(np.asarray(groups), use_na_sentinel=False)
    check_rows(terms, group)
    rng = np.random.default_rng(0)
    piles = pd.DataFrame(terms).groupby(rng.permutation(len(distinct))[group] % MOST_PILES).sum()
    times = rng.multinomial(len(piles), np.full(len(piles), 1 / len(piles)), RESAMPLES)
    return np.vstack([np.ones(len(piles)), times]) @ piles.to_numpy()


def value_and_interval(values: np.ndarray) -> tuple[float, float, float]:
    low, high = np.quantile(values[1:], [0.025, 0.975])
    return float(values[0]), float(low), float(high)


def bootstrap_p(gaps: np.ndarray) -> float:
    beyond_zero = min((gaps[1:] <= 0).sum(), (gaps[1:] >= 0).sum())
    return float(min(1.0, 2 * (beyond_zero + 1) / len(gaps)))


def balanced(has: np.ndarray, times: np.ndarray) -> np.ndarray:
    """Each sample's row weights, scaled so that rows with and without a label make a half each."""
    return times / np.where(has, (times @ has)[:, None], (times @ ~has)[:, None]) / 2


def check_rows(*columns: np.ndarray) -> None:
    lengths = [len(column) for column in columns]
    if len(set(lengths)) > 1 or not lengths[0]:
        raise ValueError(f"Expected columns of one length, not empty, but got lengths {lengths}.")


def _distinct_rows(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """As `np.unique(rows, axis=0)` with inverse and counts, but by hashing, which is faster."""
    kind = pd.DataFrame(rows).groupby(list(range(rows.shape[1])), dropna=False).ngroup().to_numpy()
    _, example, counts = np.unique(kind, return_index=True, return_counts=True)
    return rows[example], kind, counts

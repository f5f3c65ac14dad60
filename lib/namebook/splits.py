"""Ways to divide a table of names into parts for training, tuning and testing."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split


def split_rows(rows: pd.DataFrame, ratio: Sequence[float], seed: int = 0) -> list[pd.DataFrame]:
    """Shuffle the rows and cut them in `ratio`. With one seed, 6:2:2 and 8:2 share a test set."""
    return [rows.iloc[part] for part in _shuffled_parts(len(rows), ratio, seed)]


def split_groups(
    rows: pd.DataFrame, by: str, ratio: Sequence[float], seed: int = 0
) -> list[pd.DataFrame]:
    """Cut the distinct values of column `by` in `ratio`: all rows of a value stay together."""
    group, values = pd.factorize(rows[by], sort=True, use_na_sentinel=False)
    return [rows[np.isin(group, part)] for part in _shuffled_parts(len(values), ratio, seed)]


def split_stratified(rows: pd.DataFrame, by: str, seed: int = 0) -> list[pd.DataFrame]:
    """80:20, with each value of column `by` in the same proportion on both sides."""
    return train_test_split(rows, test_size=0.2, stratify=rows[by], random_state=seed)


def even_sample(rows: pd.DataFrame, by: str, size: int) -> pd.DataFrame:
    """At most `size` rows: the first of each value of `by` in turn, until a value has no more."""
    turn = rows.groupby(by).cumcount()
    return rows.iloc[turn.argsort(kind="stable")[:size]]


class CappedSplit(NamedTuple):
    train: pd.DataFrame
    dev1: pd.DataFrame
    dev2: pd.DataFrame
    test: pd.DataFrame


def split_capped(
    rows: pd.DataFrame, distinct: list[str], cap: int = 100_000, seed: int = 0
) -> CappedSplit:
    """The 8:1:1 split of the Chinese-gender study's regression.

    Training and development rows that repeat in the `distinct` columns go. The first `cap`
    training rows are `train`, the rest `dev1`. The test rows stay as they are.
    """
    train, dev, test = split_rows(rows, (8, 1, 1), seed)
    train, dev = train.drop_duplicates(distinct), dev.drop_duplicates(distinct)
    return CappedSplit(train.iloc[:cap], train.iloc[cap:], dev, test)


def _shuffled_parts(size: int, ratio: Sequence[float], seed: int) -> list[np.ndarray]:
    if len(ratio) < 2 or min(ratio) <= 0:
        raise ValueError(f"A ratio is two or more positive numbers, not {ratio!r}.")
    cuts = np.rint(np.cumsum(ratio)[:-1] * size / sum(ratio)).astype(int)
    parts = np.split(np.random.default_rng(seed).permutation(size), cuts)
    if not all(len(part) for part in parts):
        raise ValueError(f"{size} items are too few to split in the ratio {ratio!r}.")
    return parts

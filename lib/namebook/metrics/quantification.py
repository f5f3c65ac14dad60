"""Plain ways to estimate a list's shares, and how far any estimate is from the truth."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import optimize


def counted_shares(labels: ArrayLike) -> pd.Series:
    return pd.Series(np.asarray(labels)).value_counts(normalize=True)


def confusions(truth: ArrayLike, predicted: ArrayLike) -> pd.DataFrame:
    """A column for each true label: how often its names get each answer."""
    return pd.crosstab(np.asarray(predicted), np.asarray(truth), normalize="columns")


def adjusted_count(counted: pd.Series, confused: pd.DataFrame) -> pd.Series:
    """The shares, none below zero, whose `confused` answers come closest to those `counted`."""
    found, _ = optimize.nnls(confused, counted.reindex(confused.index, fill_value=0))
    return pd.Series(found / found.sum(), confused.columns)


def misplaced(found: pd.Series, truth: pd.Series) -> float:
    """The part of a list that is under the wrong label: one too many here is one too few there."""
    return float(found.dropna().sub(truth, fill_value=0).abs().sum() / 2)

"""Scores with 95% intervals, and paired comparisons of two models on the same rows.

Pass `groups` where whole names, not rows, were drawn for the test set: the rows of one name tend
to be right or wrong together, so they are resampled together.
"""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import stats
from sklearn import metrics

RESAMPLES = 1000

METRICS: dict[str, Callable[..., float]] = {
    "accuracy": metrics.accuracy_score,
    "balanced accuracy": metrics.balanced_accuracy_score,
    "macro precision": partial(metrics.precision_score, average="macro", zero_division=0),
    "macro recall": partial(metrics.recall_score, average="macro", zero_division=0),
    "macro F1": partial(metrics.f1_score, average="macro", zero_division=0),
}


@dataclass(frozen=True)
class Estimate:
    """A share and its 95% interval, measured on `n` rows."""

    value: float
    low: float
    high: float
    n: int

    def __str__(self) -> str:
        return f"{self.value:.1%}"


@dataclass(frozen=True)
class Difference(Estimate):
    """One model's score less another's, and the p-value of there being no difference."""

    p: float

    def __str__(self) -> str:
        return f"{abs(self.value) * 100:.1f} points"


def share(hits: ArrayLike, groups: ArrayLike | None = None) -> Estimate:
    """How often `hits` is true, with Wilson's interval or, for groups, a bootstrap interval."""
    hits = np.asarray(hits, dtype=bool)
    if groups is not None:
        return bootstrap(lambda hit, weight: np.average(hit, weights=weight), hits, groups=groups)
    _check_rows(hits)
    low, high = stats.binomtest(int(hits.sum()), len(hits)).proportion_ci(method="wilson")
    return Estimate(float(hits.mean()), float(low), float(high), len(hits))


def score(
    truth: ArrayLike,
    predicted: ArrayLike,
    metric: str = "accuracy",
    groups: ArrayLike | None = None,
) -> Estimate:
    """One of `METRICS`, with its interval."""
    truth, predicted = _label_codes(truth, predicted)
    if metric == "accuracy":
        return share(truth == predicted, groups)
    return bootstrap(_weighted(metric), truth, predicted, groups=groups)


def compare(
    truth: ArrayLike,
    first: ArrayLike,
    second: ArrayLike,
    metric: str = "accuracy",
    groups: ArrayLike | None = None,
) -> Difference:
    """How far the `first` predictions beat the `second`, with a paired bootstrap interval.

    The p-value is McNemar's exact test for accuracy over rows, and the bootstrap's otherwise.
    """
    truth, first, second = _label_codes(truth, first, second)
    measure = _weighted(metric)

    def gain(truth: ArrayLike, first: ArrayLike, second: ArrayLike, weight: ArrayLike) -> float:
        return measure(truth, first, weight) - measure(truth, second, weight)

    value, draws = _resample(gain, (truth, first, second), groups)
    if metric == "accuracy" and groups is None:
        wins = int(((first == truth) & (second != truth)).sum())
        losses = int(((first != truth) & (second == truth)).sum())
        p = stats.binomtest(wins, wins + losses).pvalue if wins + losses else 1.0
    else:
        p = min(1.0, 2 * (min((draws <= 0).sum(), (draws >= 0).sum()) + 1) / (RESAMPLES + 1))
    return Difference(value, *_middle(draws), n=len(truth), p=float(p))


def bootstrap(
    statistic: Callable[..., float], *columns: ArrayLike, groups: ArrayLike | None = None
) -> Estimate:
    """A percentile interval for `statistic(*columns, weight)`, for columns of few distinct values."""
    value, draws = _resample(statistic, tuple(np.asarray(column) for column in columns), groups)
    return Estimate(value, *_middle(draws), n=np.size(columns[0]))


def scores_by_class(truth: ArrayLike, predicted: ArrayLike) -> pd.DataFrame:
    """Each true class's rows, recall and precision. A class never predicted has no precision."""
    truth, predicted = np.asarray(truth), np.asarray(predicted)
    right = truth == predicted
    rows = {
        label: {
            "Rows": int((truth == label).sum()),
            "Recall": share(right[truth == label]),
            "Precision": share(right[predicted == label]) if label in predicted else None,
        }
        for label in sorted(set(truth))
    }
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis("Label")


def _resample(
    statistic: Callable[..., float], columns: tuple[np.ndarray, ...], groups: ArrayLike | None
) -> tuple[float, np.ndarray]:
    # Identical rows are interchangeable, so a resample is only a count for each kind of row.
    # That makes it a multinomial draw, far cheaper than the row indices that SciPy would draw.
    _check_rows(*columns)
    rows = pd.DataFrame(dict(enumerate(columns)))
    kind = rows.groupby(list(rows), dropna=False).ngroup().to_numpy()
    _, example, counts = np.unique(kind, return_index=True, return_counts=True)
    rng = np.random.default_rng(0)
    if groups is None:
        weights = rng.multinomial(len(kind), counts / len(kind), RESAMPLES)
    else:
        _check_rows(kind, np.asarray(groups))
        group = pd.factorize(np.asarray(groups), use_na_sentinel=False)[0]
        by_group = stats.contingency.crosstab(group, kind).count
        profiles, repeats = np.unique(by_group, axis=0, return_counts=True)
        weights = rng.multinomial(len(by_group), repeats / len(by_group), RESAMPLES) @ profiles
    kinds = [column[example] for column in columns]

    def evaluate(weight: np.ndarray) -> float:
        drawn = weight > 0
        return float(statistic(*(column[drawn] for column in kinds), weight[drawn]))

    with warnings.catch_warnings():
        # A resample can lack a class that was predicted, which scikit-learn warns about.
        warnings.filterwarnings("ignore", "y_pred contains classes|A single label was found")
        return evaluate(counts), np.array([evaluate(weight) for weight in weights])


def _weighted(metric: str) -> Callable[..., float]:
    if metric not in METRICS:
        raise ValueError(f"Unknown metric {metric!r}: choose from {', '.join(METRICS)}.")
    return lambda truth, predicted, weight: METRICS[metric](truth, predicted, sample_weight=weight)


def _label_codes(*columns: ArrayLike) -> list[np.ndarray]:
    arrays = [np.asarray(column, dtype=object) for column in columns]
    _check_rows(*arrays)
    codes = pd.factorize(np.concatenate(arrays))[0]
    if (codes < 0).any():
        raise ValueError("A label is missing: score only rows that have one.")
    return np.split(codes, len(arrays))


def _check_rows(*columns: np.ndarray) -> None:
    lengths = [len(column) for column in columns]
    if len(set(lengths)) > 1 or not lengths[0]:
        raise ValueError(f"Expected columns of one length, not empty, but got lengths {lengths}.")


def _middle(draws: np.ndarray) -> tuple[float, float]:
    low, high = np.quantile(draws, [0.025, 0.975])
    return float(low), float(high)

"""Scores with 95% intervals, and paired comparisons of two models on the same rows.

Pass `groups` where whole names, not rows, were drawn for the test set: the rows of one name tend
to be right or wrong together, so they are resampled together.
"""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import stats

from namebook.metrics.resampling import (
    balanced,
    bootstrap,
    bootstrap_p,
    check_rows,
    value_and_interval,
)

METRICS = ("accuracy", "balanced accuracy", "macro precision", "macro recall", "macro F1")


@dataclass(frozen=True)
class Estimate:
    """A share and its 95% interval, measured on `n` rows."""

    value: float
    low: float
    high: float
    n: int


@dataclass(frozen=True)
class Difference(Estimate):
    """One model's score less another's, and the p-value of there being no difference."""

    p: float

    @property
    def is_gain(self) -> bool:
        """Whether the whole interval lies above zero: the book's rule for "A beats B"."""
        return self.low > 0

    @property
    def is_loss(self) -> bool:
        return self.high < 0


def share(hits: ArrayLike, groups: ArrayLike | None = None) -> Estimate:
    """How often `hits` is true, with Wilson's interval or, for groups, a bootstrap interval."""
    hits = np.asarray(hits, dtype=bool)
    if groups is not None:
        return _never_certain(ratio(hits, np.ones(len(hits)), groups), groups)
    check_rows(hits)
    low, high = stats.binomtest(int(hits.sum()), len(hits)).proportion_ci(method="wilson")
    return Estimate(float(hits.mean()), float(low), float(high), len(hits))


def balanced_share(hits: ArrayLike, labels: ArrayLike, groups: ArrayLike | None = None) -> Estimate:
    """How often `hits` is true, with the rows of each label weighing the same in all."""
    codes = _label_codes(labels)[0]
    answers = np.where(np.asarray(hits, dtype=bool), codes, -1)
    return score(codes, answers, "balanced accuracy", groups)


def over_seeds(values: ArrayLike) -> Estimate:
    """The mean of several runs, with Student's interval. `n` is the number of runs."""
    values = np.asarray(values, dtype=float)
    reach = stats.t.ppf(0.975, len(values) - 1) * values.std(ddof=1) / len(values) ** 0.5
    mean = float(values.mean())
    return Estimate(mean, float(mean - reach), float(mean + reach), len(values))


def ratio(above: ArrayLike, below: ArrayLike, groups: ArrayLike | None = None) -> Estimate:
    """The sum of one column of small whole numbers over that of another, with its interval."""
    columns = [np.asarray(above, dtype=float), np.asarray(below, dtype=float)]
    values = bootstrap(lambda top, bottom, times: times @ top / (times @ bottom), columns, groups)
    return Estimate(*value_and_interval(values), n=len(columns[0]))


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
    values = bootstrap(partial(_measure, metric), _fewest_kinds(metric, truth, predicted), groups)
    return _never_certain(Estimate(*value_and_interval(values), n=len(truth)), groups)


def score_with_and_without(label: str, truth: ArrayLike, predicted: ArrayLike) -> pd.Series:
    """Accuracy on all rows, and on those not truly `label`. Answering `label` is still wrong."""
    truth, predicted = np.asarray(truth), np.asarray(predicted)
    parts = {f"with {label}": slice(None), f"without {label}": truth != label}
    return pd.Series({name: score(truth[rows], predicted[rows]) for name, rows in parts.items()})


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
    gains = bootstrap(
        lambda y, a, b, times: _measure(metric, y, a, times) - _measure(metric, y, b, times),
        _fewest_kinds(metric, truth, first, second),
        groups,
    ).round(12)  # so that a tie is not broken by rounding error
    if metric == "accuracy" and groups is None:
        wins = int(((first == truth) & (second != truth)).sum())
        losses = int(((first != truth) & (second == truth)).sum())
        p = stats.binomtest(wins, wins + losses).pvalue if wins + losses else 1.0
    else:
        p = bootstrap_p(gains)
    return Difference(*value_and_interval(gains), n=len(truth), p=float(p))


def scores_by_class(
    truth: ArrayLike, predicted: ArrayLike, groups: ArrayLike | None = None
) -> pd.DataFrame:
    """Each true class's rows, recall and precision. A class never predicted has no precision."""
    truth, predicted = np.asarray(truth), np.asarray(predicted)

    def right_among(rows: np.ndarray) -> Estimate | None:
        their_groups = None if groups is None else np.asarray(groups)[rows]
        return share(truth[rows] == predicted[rows], their_groups) if rows.any() else None

    classes = {
        name: ((truth == name).sum(), right_among(truth == name), right_among(predicted == name))
        for name in sorted(set(truth))
    }
    columns = ["Rows", "Recall", "Precision"]
    return pd.DataFrame.from_dict(classes, orient="index", columns=columns).rename_axis("Label")


def recall_gap(
    truth: ArrayLike, predicted: ArrayLike, label: str, groups: ArrayLike | None = None
) -> Difference:
    """The recall of `label` less that of all other rows."""

    def gap(has: np.ndarray, right: np.ndarray, times: np.ndarray) -> np.ndarray:
        return 2 * balanced(has, times) @ (right * np.where(has, 1, -1))

    columns = [np.asarray(truth) == label, np.asarray(truth) == np.asarray(predicted)]
    gaps = bootstrap(gap, columns, groups)
    return Difference(*value_and_interval(gaps), n=len(columns[0]), p=bootstrap_p(gaps))


def _never_certain(found: Estimate, groups: ArrayLike | None) -> Estimate:
    """If all rows are right, or all wrong, so is every resample. Wilson's interval stands in."""
    if found.value not in (0, 1):
        return found
    drawn = found.n if groups is None else pd.Series(np.asarray(groups)).nunique(dropna=False)
    return replace(share(np.full(drawn, found.value)), n=found.n)


def _fewest_kinds(metric: str, truth: np.ndarray, *answers: np.ndarray) -> list[np.ndarray]:
    """To an accuracy all wrong answers are alike, and few kinds of row are quick to resample."""
    if metric not in ("accuracy", "balanced accuracy"):
        return [truth, *answers]
    return [truth, *(np.where(each == truth, truth, truth.max() + 1) for each in answers)]


def _measure(
    metric: str, truth: np.ndarray, predicted: np.ndarray, times: np.ndarray
) -> np.ndarray:
    """The metric for each sample, where sample i holds row j `times[i, j]` times."""
    if metric not in METRICS:
        raise ValueError(f"Unknown metric {metric!r}: choose from {', '.join(METRICS)}.")
    if metric == "accuracy":
        return times @ (truth == predicted) / times.sum(axis=1)
    classes = np.eye(max(truth.max(), predicted.max()) + 1)
    rows, answers = times @ classes[truth], times @ classes[predicted]
    hits = times @ (classes[truth] * classes[predicted])
    with np.errstate(invalid="ignore"):  # a class that a sample lacks gives NaN
        precision, recall, f1 = hits / answers, hits / rows, 2 * hits / (rows + answers)
    if metric == "balanced accuracy":
        return np.nanmean(recall, axis=1)
    chosen = {"macro precision": precision, "macro recall": recall, "macro F1": f1}[metric]
    return np.nansum(chosen, axis=1) / np.isfinite(f1).sum(axis=1)


def _label_codes(*columns: ArrayLike) -> list[np.ndarray]:
    arrays = [np.asarray(column, dtype=object) for column in columns]
    check_rows(*arrays)
    codes = pd.factorize(np.concatenate(arrays))[0]
    if (codes < 0).any():
        raise ValueError("A label is missing: score only rows that have one.")
    return np.split(codes, len(arrays))

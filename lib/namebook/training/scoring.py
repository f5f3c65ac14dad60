"""The report's figures. `namebook.metrics` needs SciPy, so intervals here come from a formula."""

import numpy as np
import pandas as pd

from namebook.predictors.training_report import LOOKUP, MAJORITY, MODEL, Report
from namebook.training.labelled import Labelled

Z, BINS = 1.96, 10


def report_on(given: Labelled, tested: pd.DataFrame, lookup: str) -> Report:
    """`tested` has rows of the list, with each model's answer, and the predictor's `confidence`."""
    count, is_right = tested["count"], tested[MODEL] == tested["target"]
    return Report(
        rows=int(given.rows["count"].sum()),
        names=given.rows["group"].nunique(),
        tested_names=tested["group"].nunique(),
        scores=pd.DataFrame({m: _scores(tested, m) for m in (MODEL, LOOKUP, MAJORITY)}).T,
        by_label=_by_label(given, tested),
        lookup=lookup,
        confidence=float(np.average(tested["confidence"], weights=count)),
        calibration_error=calibration_error(is_right, tested["confidence"], count),
        notes=given.notes,
    )


def share(hits: pd.Series, weights: pd.Series, groups: pd.Series) -> tuple[float, float, float]:
    """A weighted share and Wilson's interval, for as many rows as the groups are worth."""
    weights = weights / weights.sum()
    value = float(weights @ hits)
    size = 1 / (weights.groupby(groups).sum() ** 2).sum()
    middle = value + Z**2 / (2 * size)
    reach = Z * (max(value * (1 - value), 0) / size + (Z / (2 * size)) ** 2) ** 0.5
    low, high = np.array([middle - reach, middle + reach]) / (1 + Z**2 / size)
    return value, max(float(low), 0), min(float(high), 1)


def calibration_error(is_right: pd.Series, confidence: pd.Series, weights: pd.Series) -> float:
    """The mean gap between confidence and accuracy, over ten equal bins of confidence."""
    bins = np.minimum(confidence * BINS, BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, weights * (confidence - is_right))).sum() / weights.sum())


def _scores(tested: pd.DataFrame, model: str) -> dict[str, float]:
    count, is_right = tested["count"], tested[model] == tested["target"]
    even = count / count.groupby(tested["target"]).transform("sum")
    return {
        metric + end: figure
        for metric, weights in {"accuracy": count, "balanced": even}.items()
        for end, figure in zip(
            ("", "_low", "_high"), share(is_right, weights, tested["group"]), strict=True
        )
    }


def _by_label(given: Labelled, tested: pd.DataFrame) -> pd.DataFrame:
    def rows_of(table: pd.DataFrame, column: str) -> pd.Series:
        counts = np.bincount(table[column], table["count"], len(given.classes))
        return pd.Series(counts.astype(int), pd.Index(given.classes.tolist(), name="label"))

    right = rows_of(tested[tested[MODEL] == tested["target"]], "target")
    found = {
        "rows": rows_of(given.rows, "target"),
        "tested": rows_of(tested, "target"),
        "recall": right / rows_of(tested, "target"),
        "precision": right / rows_of(tested, MODEL),
    }
    return pd.DataFrame(found).sort_values("rows", ascending=False, kind="stable")

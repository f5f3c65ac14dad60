"""The report's figures. `namebook.metrics` needs SciPy, so intervals here come from a formula."""

import numpy as np
import pandas as pd

from namebook.predictors.training_report import LOOKUP, MAJORITY, MODEL, Report
from namebook.training.labelled import Labelled

Z, BINS = 1.96, 10


def report_on(given: Labelled, tested: pd.DataFrame, lookup: str) -> Report:
    """`tested` has rows of the list, with each model's answer, and the predictor's `confidence`."""
    weight, is_right = tested["weight"], tested[MODEL] == tested["target"]
    return Report(
        rows=int(given.rows["count"].sum()),
        names=given.rows["group"].nunique(),
        tested_names=tested["group"].nunique(),
        scores=pd.DataFrame({m: _scores(tested, m) for m in (MODEL, LOOKUP, MAJORITY)}).T,
        by_label=_by_label(given, tested),
        lookup=lookup,
        confidence=float(np.average(tested["confidence"], weights=weight)),
        calibration_error=calibration_error(is_right, tested["confidence"], weight),
        notes=given.notes,
    )


def share(hits: pd.Series, weights: pd.Series, groups: pd.Series) -> tuple[float, float, float]:
    """A weighted share and Wilson's interval, for as many rows as the groups are worth."""
    value = float(np.average(hits, weights=weights))
    size = weights.sum() ** 2 / (weights.groupby(groups).sum() ** 2).sum()
    middle = value + Z**2 / (2 * size)
    reach = Z * (value * (1 - value) / size + (Z / (2 * size)) ** 2) ** 0.5
    low, high = np.array([middle - reach, middle + reach]) / (1 + Z**2 / size)
    return value, max(float(low), 0), min(float(high), 1)


def calibration_error(is_right: pd.Series, confidence: pd.Series, weights: pd.Series) -> float:
    """The mean gap between confidence and accuracy, over ten equal bins of confidence."""
    bins = np.minimum(confidence * BINS, BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, weights * (confidence - is_right))).sum() / weights.sum())


def _scores(tested: pd.DataFrame, model: str) -> dict[str, float]:
    weight, is_right = tested["weight"], tested[model] == tested["target"]
    even = weight / weight.groupby(tested["target"]).transform("sum")
    return {
        metric + end: figure
        for metric, weights in {"accuracy": weight, "balanced": even}.items()
        for end, figure in zip(
            ("", "_low", "_high"), share(is_right, weights, tested["group"]), strict=True
        )
    }


def _by_label(given: Labelled, tested: pd.DataFrame) -> pd.DataFrame:
    def total(rows: pd.DataFrame, by: str, of: str = "weight") -> pd.Series:
        sums = np.bincount(rows[by], rows[of], len(given.classes))
        return pd.Series(sums, pd.Index(given.classes.tolist(), name="label"))

    right = total(tested[tested[MODEL] == tested["target"]], "target")
    found = {
        "rows": total(given.rows, "target", "count").astype(int),
        "tested": total(tested.drop_duplicates(["group", "target"]).assign(weight=1), "target"),
        "recall": right / total(tested, "target"),
        "precision": right / total(tested, MODEL),
    }
    table = pd.DataFrame(found).astype({"tested": int})
    return table.sort_values("rows", ascending=False, kind="stable")

"""How good a model's answers are, and how sure we can be of that."""

from namebook.metrics.scores import (
    METRICS,
    Difference,
    Estimate,
    balanced_share,
    compare,
    over_seeds,
    ratio,
    recall_gap,
    score,
    score_with_and_without,
    scores_by_class,
    share,
)

__all__ = [
    "METRICS",
    "Difference",
    "Estimate",
    "balanced_share",
    "compare",
    "over_seeds",
    "ratio",
    "recall_gap",
    "score",
    "score_with_and_without",
    "scores_by_class",
    "share",
]

"""The parameters that the Chinese-gender study released, trained on CCNC's given or full names."""

import json
from typing import Any

import numpy as np
import pandas as pd

from namebook.datasets.fetch import fetch

LABELS = ["M", "F", "U"]


def released_counts(trained_on: str = "given") -> pd.DataFrame:
    """Naive Bayes: how often each character (row) occurs under each label (column)."""
    counts = _read_json(f"nb_{_checked(trained_on)}_counts.json")
    del counts["total"]  # the column sums, not a character
    return pd.DataFrame.from_dict(counts, orient="index", columns=LABELS).fillna(0).astype(int)


def released_weights(trained_on: str = "given") -> pd.DataFrame:
    """The regression: a row for each character, and the rows `bias` and `unseen`."""
    rows = _read_json(f"lr_{_checked(trained_on)}_chars.json")
    rows |= {"bias": 0, "unseen": rows.pop("size")}
    weights = np.load(fetch(f"gender-predictor/lr_{trained_on}_weights.npy"))
    return pd.DataFrame(weights[list(rows.values())], index=list(rows), columns=LABELS)


def released_surname_shares() -> pd.Series:
    """Each character's share of CCNC's surnames: full-name counts less given-name counts.

    The two characters of a compound surname are counted apart.
    """
    full, given = (released_counts(kind).sum(axis="columns") for kind in ("full", "given"))
    counts = full.sub(given, fill_value=0)
    return (counts[counts > 0] / counts.sum()).sort_values(ascending=False, kind="stable")


def _checked(trained_on: str) -> str:
    if trained_on not in ("given", "full"):
        raise ValueError(f"trained_on must be 'given' or 'full', not {trained_on!r}.")
    return trained_on


def _read_json(name: str) -> dict[str, Any]:
    return json.loads(fetch(f"gender-predictor/{name}").read_bytes())

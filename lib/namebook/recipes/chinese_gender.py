"""The Chinese-gender predictor: an expert for older names, one for younger, and a gate between."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit

from namebook.datasets.chinese_pool import as_units, pooled_names, romanised, syllables
from namebook.datasets.named_splits import pool_split
from namebook.datasets.released import released_counts, released_weights
from namebook.models.ngram_regression import NgramRegression
from namebook.predictors.engine import engine_weights
from namebook.predictors.weights_file import Weights
from namebook.recipes.chinese_surnames import surname_weights
from namebook.recipes.provenance import provenance

C = 0.06


@dataclass(frozen=True)
class Script:
    """`column` holds the names. A lean adds to an expert's log-odds of F, to even the recalls."""

    column: str
    older_lean: float
    list_lean: float


CHARACTERS = Script("given", older_lean=0.45, list_lean=0.6)
PINYIN = Script("pinyin", older_lean=0.0, list_lean=0.1)


def training_rows() -> pd.DataFrame:
    return pd.concat(pool_split(pooled_names())[:-1])


def released_hints(script: Script = CHARACTERS) -> list[dict[str, float]]:
    """What the study's Naive Bayes, and for characters its regression, add to the log-odds of F."""

    def by_unit(table: pd.DataFrame) -> pd.api.typing.DataFrameGroupBy:
        written = table.index if script is CHARACTERS else romanised(table.index)
        units = pd.Series(as_units(written), table.index)
        return table.groupby(units.where(units.str.len() == 1))

    counts = by_unit(released_counts()).sum() + 1
    likelihoods = np.log(counts / counts.sum())
    hints = [likelihoods["F"] - likelihoods["M"]]
    if script is CHARACTERS:
        weights = by_unit(released_weights().drop(["bias", "unseen"])).mean()
        hints.append(weights["F"] - weights["M"])
    return [hint.to_dict() for hint in hints]


def row_weights(rows: pd.DataFrame, shares: dict[str, float]) -> np.ndarray:
    """Each source weighs as much as `shares` × 100,000 rows, half of it for each gender."""
    alike = rows.groupby(["source", "gender"])["gender"].transform("size")
    return (rows["source"].map(shares) * 50_000 / alike).fillna(0).to_numpy()


def fit_experts(train: pd.DataFrame, script: Script) -> tuple[np.ndarray, np.ndarray]:
    """A table and a bias for three log-odds: of an older name, and of F by either expert."""
    train = train.assign(units=as_units(train[script.column])).query("units != ''")
    hints = released_hints(script)

    def fit(labels: pd.Series, shares: dict[str, float], **settings: Any) -> NgramRegression:
        weights = row_weights(train, shares)
        return _fit_once_each(train["units"], labels, weights, **settings)

    is_female, is_older = train["gender"] == "F", train["source"] == "Grantees"
    gate = fit(is_older, {"Grantees": 0.6, "Taiwan": 0.2, "name2gender": 0.2}, C=0.1, pairs=0.3)
    older = fit(is_female, {"Grantees": 0.9, "Taiwan": 0.1}, C=C, hints=hints)
    taiwan = fit(is_female, {"Grantees": 0.05, "Taiwan": 0.3}, C=C, hints=hints)
    # name2gender's labels are noisy, so its names are labelled by the study's Naive Bayes instead.
    listed = train[train["source"] == "name2gender"]
    evidence = released_hints()[0]
    female = expit(listed["given"].map(lambda name: sum(evidence.get(c, 0) for c in name)))
    lists = _fit_once_each(listed["units"], female, np.full(len(listed), 0.5), C=C, hints=hints)

    table = np.hstack([gate.table_, older.table_, (taiwan.table_ + lists.table_) / 2])
    younger_bias = (taiwan.bias_ + lists.bias_ + script.list_lean) / 2
    return table, np.hstack([gate.bias_, older.bias_ + script.older_lean, younger_bias])


def fit_weights(train: pd.DataFrame) -> Weights:
    """All that `ChineseGender` needs. The two scripts share a table, as they share no unit."""
    tables, biases = zip(*(fit_experts(train, s) for s in (CHARACTERS, PINYIN)), strict=True)
    return {
        **engine_weights(np.add(*tables), np.eye(3), NgramRegression().longest),
        **surname_weights(train),
        **provenance(train["given"], train["gender"]),
        "bias": np.array(biases, dtype=np.float32),
        "classes": np.array(["F", "M"]),
        "syllables": np.array(syllables()),
    }


def _fit_once_each(
    names: pd.Series, true_share: pd.Series, weights: np.ndarray, **settings: Any
) -> NgramRegression:
    """Fit to labels that may be probabilities, with all rows of a name merged for speed."""
    true = true_share.to_numpy(dtype=float)
    votes = pd.DataFrame({True: weights * true, False: weights * (1 - true)}, index=names)
    merged = votes.groupby(level=0).sum().stack().loc[lambda weight: weight > 0]
    name, label = (merged.index.get_level_values(level) for level in (0, 1))
    return NgramRegression(**settings).fit(name, label, merged.to_numpy())

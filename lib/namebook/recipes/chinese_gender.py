"""The Chinese-gender predictor: an expert for older names, one for younger, and a gate between."""

from typing import Any

import numpy as np
import pandas as pd

from namebook.cleaning.chinese_units import JOINED
from namebook.datasets.chinese_pool import as_units, candidate_names, pooled_names, romanised
from namebook.datasets.foreign_names import foreign_names
from namebook.datasets.named_splits import widened_split
from namebook.datasets.released import released_counts, released_surname_shares, released_weights
from namebook.datasets.surnames import population_surnames
from namebook.models.ngram_regression import NgramRegression
from namebook.ngrams import END, START
from namebook.predictors.chinese_surnames import SurnameFinder, is_pinyin
from namebook.predictors.engine import engine_weights
from namebook.predictors.weights_file import Weights
from namebook.recipes.chinese_surnames import surname_weights
from namebook.recipes.chinese_tuning import SCRIPTS, UNTUNED, tune
from namebook.recipes.provenance import provenance
from namebook.text import spell

C = 0.06
# What each source weighs, for the gate and for either expert. The gate asks "is it a grantee's?".
GATE = {"Grantees": 0.6, "Taiwan": 0.2, "name2gender": 0.2}
OLDER = {"Grantees": 0.9, "Taiwan": 0.05, "Candidates": 0.2}
YOUNGER = {"Grantees": 0.2, "Taiwan": 0.3, "Candidates": 0.1, "name2gender": 0.5}

Hint = dict[str, float]


def training_rows() -> pd.DataFrame:
    train, dev, _ = widened_split(pooled_names(), candidate_names())
    return pd.concat([train.assign(is_dev=False), dev.assign(is_dev=True)])


def released_hints(script: str = "given") -> list[Hint]:
    """What the study's Naive Bayes, and for characters its regression, add to the log-odds of F.

    `script` is the column of the names: `given` for characters, or `pinyin`.
    """

    def by_unit(table: pd.DataFrame) -> pd.api.typing.DataFrameGroupBy:
        written = table.index if script == "given" else romanised(table.index)
        units = pd.Series(as_units(written), table.index)
        return table.groupby(units.where(units.str.len() == 1))

    counts = by_unit(released_counts()).sum() + 1
    likelihoods = np.log(counts / counts.sum())
    hints = [likelihoods["F"] - likelihoods["M"]]
    if script == "given":
        weights = by_unit(released_weights().drop(["bias", "unseen"])).mean()
        hints.append(weights["F"] - weights["M"])
    return [hint.to_dict() for hint in hints]


def shape_hints(hints: list[Hint]) -> list[Hint]:
    """Hints again for a name's last unit and for a lone one, and marks for 伟 and for 婷婷."""
    start, end = chr(START), chr(END)
    last = [{unit + end: value for unit, value in hint.items()} for hint in hints]
    lone = {start + unit + end: value for unit, value in hints[0].items()}
    # A large value escapes the pull towards zero, which suits a feature that is so often seen.
    return [*last, lone, dict.fromkeys(lone, 5.0), {unit * 2: 5.0 for unit in hints[0]}]


def row_weights(rows: pd.DataFrame, shares: dict[str, float]) -> np.ndarray:
    """Each source weighs as much as `shares` × 100,000 rows, half of it for each gender."""
    alike = rows.groupby(["source", "gender"])["gender"].transform("size")
    return (rows["source"].map(shares) * 50_000 / alike).fillna(0).to_numpy()


def fit_experts(train: pd.DataFrame, script: str) -> tuple[np.ndarray, np.ndarray]:
    """A table and a bias for three log-odds: of an older name, and of F by either expert."""
    train = train.assign(units=as_units(train[script])).query("units != ''")
    hints = released_hints(script)
    hints += shape_hints(hints)

    def fit(labels: pd.Series, shares: dict[str, float], **settings: Any) -> NgramRegression:
        return _fit_once_each(train["units"], labels, row_weights(train, shares), **settings)

    models = [fit(train["source"] == "Grantees", GATE, C=0.1, pairs=0.3)]
    models += [fit(train["gender"] == "F", each, C=C, hints=hints) for each in (OLDER, YOUNGER)]
    return np.hstack([each.table_ for each in models]), np.hstack([each.bias_ for each in models])


def fit_foreign(train: pd.DataFrame, finder: SurnameFinder) -> Weights:
    """A table for the log-odds that a word is foreign, though it spells pinyin as Linda does."""
    listed = foreign_names()
    units = finder.read(spell(listed.index))
    gaps = np.diff(np.append(0, (units.gaps > JOINED).cumsum())[units.names.bounds])
    is_word = is_pinyin(units.names) & (gaps == 0)
    foreign = listed.set_axis(units.names.tolist())[is_word]
    given = pd.Series(
        row_weights(train, OLDER) + row_weights(train, YOUNGER), as_units(train["pinyin"])
    )
    surnames = population_surnames()
    surnames = surnames.set_axis(as_units(romanised(surnames.index))) * given.sum() / 2
    words = pd.concat([foreign, given, surnames])
    is_foreign = pd.Series(np.arange(len(words)) < len(foreign))
    model = _fit_once_each(words.index, is_foreign, words.to_numpy(), C=1.0, bits=20)
    own = engine_weights(model.table_, np.eye(1), model.longest)
    return {f"foreign_{part}": values for part, values in own.items()}


def fit_untuned(train: pd.DataFrame) -> Weights:
    """All that `ChineseGender` needs. The two scripts share a table, as they share no unit."""
    in_taiwan = train["surname"].value_counts(normalize=True)
    shares = [0.8 * population_surnames(), 0.1 * released_surname_shares(), 0.1 * in_taiwan]
    finder = surname_weights(train["given"], pd.concat(shares))
    tables, biases = zip(*(fit_experts(train, script) for script in SCRIPTS), strict=True)
    return {
        **engine_weights(np.add(*tables), np.eye(3), NgramRegression().longest),
        **fit_foreign(train, SurnameFinder(finder)),
        **finder,
        **UNTUNED,
        "bias": np.array(biases, dtype=np.float32),
        "classes": np.array(["F", "M"]),
    }


def fit_weights(rows: pd.DataFrame) -> Weights:
    """A twin that has not seen the dev rows is tuned on them. Its settings go to the whole."""
    settings = tune(fit_untuned(rows[~rows["is_dev"]]), rows[rows["is_dev"]])
    return {**fit_untuned(rows), **settings, **provenance(rows["given"], rows["gender"])}


def _fit_once_each(
    names: pd.Series | pd.Index, is_true: pd.Series, weights: np.ndarray, **settings: Any
) -> NgramRegression:
    """Fit with all rows of a name and a label merged, for speed."""
    merged = pd.Series(weights).groupby([names.to_numpy(), is_true.to_numpy()]).sum()
    merged = merged[merged > 0]
    name, label = (merged.index.get_level_values(level) for level in (0, 1))
    return NgramRegression(**settings).fit(name, label, merged.to_numpy())

"""Train a `WordTable` on people's names, and tune its prior and its confidence on dev lists."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import optimize, special
from sklearn.base import clone

from namebook.datasets.non_names import non_names
from namebook.models.word_table import WordTable
from namebook.predictors import engine
from namebook.predictors.weights_file import Weights
from namebook.recipes.trust import fit_trust
from namebook.text import spell

STEP = 0.8  # of the table's standard deviation: it costs next to nothing, and packs in 3 bits
NO_NAME = "~"  # the label of what is no name, which sorts last
NON_NAME_SHARE = 0.03
FALSE_ALARMS = 0.005  # of dev names, called unlikely
POWERS = np.arange(0, 1.01, 0.1)
DRAWN = 20_000  # names that stand for a list, when shares are tuned


class Tuning(NamedTuple):
    """The scores' `sharpness`, their `prior`, what is added to that of no name, and `trust`."""

    sharpness: float
    prior: np.ndarray
    no_name_shift: float
    trust: Weights


def even_weights(model: WordTable, rows: pd.DataFrame) -> Weights:
    """From rows of names as `read`, their `label`, and whether each `is_latin`."""
    junk = non_names(round(NON_NAME_SHARE * len(rows)), " ".join(rows["read"]).split())
    model = clone(model).fit([*rows["read"], *junk], [*rows["label"], *[NO_NAME] * len(junk)])
    # A label's made-up names in its own script must not make its Latin names less likely.
    latin_share = np.append(rows.groupby("label")["is_latin"].mean(), 1)
    step = STEP * float(model.table_.std())
    return {
        **engine.engine_weights(model.table_, model.projection_, model.longest, step),
        "bias": model.bias_ - np.log(latin_share, dtype=np.float32),
        "by_word": np.array(True),
        "classes": model.classes_[:-1],
    }


def tune(weights: Weights, counts: pd.Series, dev: pd.DataFrame, surest: str = "") -> Tuning:
    """`dev` has names as `read`, their `label`, their `list`, and their `weight` in it.

    The prior is the power of `counts` with the best accuracy, when every list counts the same.
    The confidence is fitted to the list `surest`, if the others' labels are noisier.
    """
    every = engine.scores(weights, spell(dev["read"])) + weights["bias"]
    scores, no_name = every[:, :-1], every[:, -1]
    truth = pd.Index(weights["classes"]).get_indexer(dev["label"])
    weight = (dev["weight"] / dev.groupby("list")["weight"].transform("sum")).to_numpy()
    calibrates = (dev["list"] == surest).to_numpy() | (not surest)
    logs = np.log(counts[weights["classes"]].to_numpy(), dtype=np.float32)

    def accuracy(power: float) -> float:
        return weight @ ((scores + power * logs).argmax(axis=1) == truth)

    def loss(sharpness: float) -> float:
        stated = special.log_softmax(np.float32(sharpness) * held, axis=1)
        return -(weight * calibrates) @ stated[np.arange(len(truth)), truth]

    power = float(max(POWERS, key=accuracy))
    held = scores + power * logs
    sharpness = optimize.minimize_scalar(loss, bounds=(0.5, 2), options={"xatol": 0.01}).x
    prior = special.softmax(sharpness * power * logs.astype(float))
    held = (sharpness * scores + np.log(prior)).astype(np.float32)
    shift = -np.quantile(sharpness * no_name - held.max(axis=1), 1 - FALSE_ALARMS)
    rng, lists = np.random.default_rng(0), dev.groupby("list").indices.values()
    drawn = [rng.choice(rows, DRAWN, p=weight[rows]) for rows in lists]
    return Tuning(sharpness, prior, shift, fit_trust([(held[r], truth[r]) for r in drawn], prior))


def tuned(weights: Weights, tuning: Tuning) -> Weights:
    added = np.append(np.log(tuning.prior), tuning.no_name_shift)
    return {
        **weights,
        **tuning.trust,
        "projection": (tuning.sharpness * weights["projection"]).astype(np.float32),
        "bias": (tuning.sharpness * weights["bias"] + added).astype(np.float32),
    }


def with_labels_even(dev: pd.DataFrame) -> pd.DataFrame:
    """One more list, in which every label weighs the same, so that small ones keep a say."""
    even = dev.assign(list="Even", weight=1 / dev.groupby("label")["label"].transform("size"))
    return pd.concat([dev, even], ignore_index=True)

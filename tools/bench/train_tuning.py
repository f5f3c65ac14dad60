"""`python -m tools.bench.train_tuning`: the recipe of `namebook.train`, one change at a time.

Only the lists' train and dev parts are used.
"""

from typing import Any

import numpy as np
import pandas as pd

from namebook.cleaning.any_strings import read_strings, unaccented
from namebook.text import spell
from namebook.training.learner import Recipe
from namebook.training.procedure import RECIPE, train
from tools.bench.own_lists import own_lists

CHANGES: list[dict[str, Any]] = [
    {},
    {"probes": 0},
    {"probes": 1},
    {"learning_rates": (1.0,)},
    {"passes": 3},
    {"passes": 10},
    {"repeats": 0.0},
    {"repeats": 1.0},
    {"plain": 0.0},
    {"plain": 0.4},
    {"first_bias": 1.0},
    {"widest": 64},
    {"widest": 256},
    {"room": 1},
    {"room": 32},
    {"step": 0.01},
    {"emphasis_rate": 0.2},
]


def dev_accuracy(recipe: Recipe, rows: pd.DataFrame, dev: pd.DataFrame) -> dict[str, float]:
    model = train(rows["name"], rows["label"], recipe)
    forms = {
        "As given": dev["name"],
        "No accents": unaccented(read_strings(spell(dev["name"]))).tolist(),
    }
    return {form: model.score(names, dev["label"]) for form, names in forms.items()}


if __name__ == "__main__":
    lists = dict(own_lists())
    for change in CHANGES:
        recipe = RECIPE._replace(**change)
        found = pd.DataFrame(dev_accuracy(recipe, *parts[:2]) for parts in lists.values()) * 100
        print(
            change or "As it is", np.round(found["As given"].to_numpy(), 1), *found.mean().round(2)
        )

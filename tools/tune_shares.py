"""Compare the constants of `shares` with their neighbours, on lists of dev names.

Run `python -m tools.tune_shares [LISTS]`. The values were chosen to misplace few names, and to give
narrow intervals that hold 95% of the time on every kind of list, with some room to spare.
"""

import sys
from collections.abc import Iterator
from unittest.mock import patch

import numpy as np
import pandas as pd

from namebook.datasets.world import world
from namebook.datasets.world_surnames import with_order, with_surnames
from namebook.metrics.simulated_lists import long_tailed_lists, simulated_lists
from namebook.predictors import share_intervals, shares
from namebook.predictors.tasks import load_scored

CONSTANTS = {
    shares: ["WORTH", "KEPT"],
    share_intervals: ["SCATTER", "BLUNTEST", "TILT", "MOST_NAMES", "ROUNDS"],
}
SIZE = 10_000

# A list's kind, its scores, how to take them, its true shares, and the labels to check.
Trial = tuple[str, np.ndarray, shares.Trust, np.ndarray, np.ndarray]


def dev_lists(how_many: int) -> Iterator[Trial]:
    people = with_surnames(with_order(world().dev))
    initialled = people["read"].str.replace(r"^(\S)\S* ", r"\1. ", regex=True)
    for form, task, names, labels in [
        ("Full names", "nationality", people["name"], people["country"]),
        ("Initials", "nationality", initialled, people["country"]),
        ("Surnames", "surname-origin", people["surname"], people["origin"]),
    ]:
        model = load_scored(task)
        scores = np.log(model.predict_proba(names))
        truth = pd.Index(model.classes_).get_indexer(labels)
        is_usable = (truth >= 0) & ~np.isnan(scores[:, 0])
        scores, truth, classes = scores[is_usable], truth[is_usable], range(len(model.classes_))
        for mix, places in long_tailed_lists(truth, SIZE, how_many):
            true = mix.reindex(classes, fill_value=0).to_numpy()
            yield f"{form}, long tail", scores[places], model.trust, true, true >= 0.01
        picked = np.linspace(0.05, 0.95, how_many).tolist()
        for label, rows in simulated_lists(pd.DataFrame({"label": truth}), picked, SIZE):
            true = np.bincount(rows["label"], minlength=len(classes)) / SIZE
            yield f"{form}, five", scores[rows.index], model.trust, true, np.array([int(label)])


def judged(trial: Trial) -> dict:
    kind, scores, trust, true, checked = trial
    share, low, high = share_intervals.estimate(scores, trust)
    return {
        "list": kind,
        "misplaced": np.abs(share - true).sum() / 2,
        "coverage": ((low <= true) & (true <= high))[checked].mean(),
        "width": (high - low)[checked].mean(),
    }


def main(how_many: int = 60) -> None:
    lines = []
    for trial in dev_lists(how_many):
        lines.append({"change": "none", **judged(trial)})
        for module, names in CONSTANTS.items():
            for name, factor in ((name, factor) for name in names for factor in (2 / 3, 3 / 2)):
                now = getattr(module, name)
                with patch.object(module, name, value := type(now)(round(now * factor, 2))):
                    lines.append({"change": f"{name} = {value}", **judged(trial)})
    found = pd.DataFrame(lines).groupby(["change", "list"], sort=False).mean()
    for measure in found:
        print(measure, (100 * found[measure].unstack(sort=False)).round(1).to_string(), sep="\n")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

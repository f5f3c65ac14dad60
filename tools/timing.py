"""What the benchmarks share: their names, their clock and their table."""

import timeit
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from namebook.datasets.released import released_counts
from namebook.datasets.surnames import population_surnames
from namebook.metrics import compare, score
from namebook.report.phrases import interval, percent, signed

SIZES = (1, 1_000, 1_000_000)

type Predict = Callable[[list[str]], Any]


class Race(NamedTuple):
    """A predictor's `task`, fastText's call, and the names to give both."""

    title: str
    task: str
    peer: Predict
    names: list[str]


def print_lead(title: str, truth: pd.Series, ours: Any, theirs: Any, metric: str) -> None:
    lead = compare(truth, ours, theirs, metric)
    our_score, their_score = (percent(score(truth, each, metric)) for each in (ours, theirs))
    print(
        f"{title}, {metric}: {our_score} against fastText's {their_score}, "
        f"a lead of {signed(lead.value)} points ({interval(lead)}).\n"
    )


def distinct_names(size: int) -> list[str]:
    """Made-up full names of common characters, all different, so that no cache helps."""
    rng = np.random.default_rng(0)
    counts, surnames = released_counts().sum(axis="columns"), population_surnames()
    first, second = rng.choice(counts.index.to_numpy(), (2, 2 * size), p=counts / counts.sum())
    names = rng.choice(surnames.index.to_numpy(), 2 * size, p=surnames) + first + second
    return list(dict.fromkeys(names))[:size]


def names_a_second(predict: Predict, names: list[str]) -> float:
    """The best of three timings, with the garbage collector on, as it is for users."""
    calls = max(1, min(2_000 // len(names), 200))
    timings = timeit.repeat(lambda: predict(names), "gc.enable()", number=calls, repeat=3)
    return calls * len(names) / min(timings)


def print_speeds(races: Mapping[str, tuple[Predict, Predict, list[str]]], peer: str) -> None:
    """Each race is our call, the peer's, and the names to give both."""
    rows = [
        (race, size, names_a_second(ours, names[:size]), names_a_second(theirs, names[:size]))
        for race, (ours, theirs, names) in races.items()
        for size in SIZES
    ]
    speeds = pd.DataFrame(rows, columns=["Call", "Batch", "Names a second", peer])
    speeds["Times as fast"] = speeds["Names a second"] / speeds[peer]
    print(
        speeds.to_markdown(index=False, intfmt=",", floatfmt=("", "", ",.0f", ",.0f", ".2f")), "\n"
    )

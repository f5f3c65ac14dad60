"""What the benchmarks share: their names, their clock and their table."""

import timeit
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from namebook.datasets.released import released_counts
from namebook.datasets.surnames import population_surnames
from namebook.metrics import compare, score
from namebook.report.phrases import count, interval, percent, signed

SIZES = (1, 1_000, 1_000_000)

Predict = Callable[[list[str]], Any]


class Race(NamedTuple):
    """A predictor's `task`, fastText's call, names to give both, and its `lead`s in accuracy."""

    title: str
    task: str
    peer: Predict
    names: list[str]
    leads: list[dict[str, str]]


def lead(
    title: str,
    truth: pd.Series,
    ours: Any,
    theirs: Any,
    metric: str = "balanced accuracy",
    groups: pd.Series | None = None,
) -> dict[str, str]:
    gap = compare(truth, ours, theirs, metric, groups)
    return {
        "Test names": title,
        "Metric": metric,
        "Ours": percent(score(truth, ours, metric)),
        "fastText": percent(score(truth, theirs, metric)),
        "Lead": signed(gap.value),
        "95% interval": interval(gap),
    }


def print_table(rows: Iterable[Mapping[str, str]]) -> None:
    print(pd.DataFrame(rows).to_markdown(index=False, disable_numparse=True), "\n")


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


def against_loop(call: str, names: list[str], ours: Predict, loop: Predict) -> dict[str, str]:
    """A row of a table: our speed beside that of a plain Python loop that does the same."""
    fast, slow = names_a_second(ours, names), names_a_second(loop, names)
    return {
        "Call": call,
        "Batch": count(len(names)),
        "Names a second": count(fast),
        "Plain loop": count(slow),
        "Times as fast": f"{fast / slow:.2f}",
    }

"""What the benchmarks share: their names, their clock and their rows."""

import timeit
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from namebook.datasets.released import released_counts
from namebook.datasets.surnames import population_surnames
from namebook.metrics import compare, score
from namebook.report.phrases import count, interval, percent, signed
from tools.bench.messy import Form

MILLION, MOST_NAMES = 1_000_000, 200_000

Predict = Callable[[list[str]], Any]


class Race(NamedTuple):
    """A predictor's `task`, fastText's call, real names and their messy forms, and its `lead`s."""

    title: str
    task: str
    peer: Predict
    names: list[str]
    forms: list[Form]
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
        "Ours": percent(score(truth, ours, metric)),
        "fastText": percent(score(truth, theirs, metric)),
        "Lead": signed(gap.value),
        "95% interval": interval(gap),
    }


def timed_names(names: pd.Series) -> list[str]:
    """All different, and in no order, so that no cache helps."""
    return names.dropna().drop_duplicates().sample(frac=1, random_state=0).tolist()[:MOST_NAMES]


def distinct_names(size: int) -> list[str]:
    """Made-up full names of common characters, all different."""
    rng = np.random.default_rng(0)
    counts, surnames = released_counts().sum(axis="columns"), population_surnames()
    first, second = rng.choice(counts.index.to_numpy(), (2, 2 * size), p=counts / counts.sum())
    names = rng.choice(surnames.index.to_numpy(), 2 * size, p=surnames) + first + second
    return list(dict.fromkeys(names))[:size]


def fastest(names: list[str], *calls: Predict) -> list[float]:
    """Each call's best of three, in seconds. They take turns, so a slow spell hits all alike."""
    number = max(1, min(2_000 // len(names), 200))
    timers = [timeit.Timer(partial(call, names), "gc.enable()") for call in calls]
    seconds = [[timer.timeit(number) / number for timer in timers] for _ in range(3)]
    return np.min(seconds, axis=0).tolist()


def against_loop(call: str, names: list[str], ours: Predict, loop: Predict) -> dict[str, str]:
    """A row of a table: our speed beside that of a plain Python loop that does the same."""
    fast, slow = (len(names) / seconds for seconds in fastest(names, ours, loop))
    return {
        "Call": call,
        "Batch": count(len(names)),
        "Names a second": count(fast),
        "Plain loop": count(slow),
        "Times as fast": f"{fast / slow:.2f}",
    }

"""`make bench`: Naive Bayes on a batch of names, against a plain Python loop that does the same."""

import math
import platform
import sys
import timeit
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from namebook import Gender
from namebook.datasets.fetch import ChecksumError, DataUnavailableError
from namebook.datasets.released import released_counts
from namebook.datasets.surnames import listed_surnames, population_surnames
from namebook.models.naive_bayes import NaiveBayes

SIZES = (1, 1_000, 100_000, 1_000_000)


class PlainLoop:
    """One name at a time, with every logarithm worked out beforehand."""

    def __init__(self, model: NaiveBayes) -> None:
        *seen, self.unseen = model.log_likelihood_.tolist()
        self.likelihoods = dict(zip(model.alphabet_.characters, seen, strict=True))
        self.priors = dict(zip(model.classes_.tolist(), model.log_prior_.tolist(), strict=True))
        self.surnames = set(listed_surnames())

    def scores(self, name: str) -> dict[str, float]:
        scores = {}
        for column, (label, total) in enumerate(self.priors.items()):
            for character in name:
                total += self.likelihoods.get(character, self.unseen)[column]
            scores[label] = total
        return scores

    def labels(self, names: list[str]) -> list[str]:
        return [max(scores, key=scores.__getitem__) for scores in map(self.scores, names)]

    def answers(self, names: list[str], show_all: bool) -> list[Any]:
        answers: list[Any] = []
        for name in names:
            cut = 2 if name[:2] in self.surnames else int(name[:1] in self.surnames)
            odds = {label: math.exp(score) for label, score in self.scores(name[cut:]).items()}
            total = sum(odds.values())
            if show_all:
                answers.append((name, {label: odd / total for label, odd in odds.items()}))
            else:
                best = max(odds, key=odds.__getitem__)
                answers.append((name, best, odds[best] / total))
        return answers


def distinct_names(size: int) -> list[str]:
    """Made-up full names of common characters, all different, so that no cache helps."""
    rng = np.random.default_rng(0)
    counts, surnames = released_counts().sum(axis="columns"), population_surnames()
    first, second = rng.choice(counts.index.to_numpy(), (2, 2 * size), p=counts / counts.sum())
    names = rng.choice(surnames.index.to_numpy(), 2 * size, p=surnames) + first + second
    return list(dict.fromkeys(names))[:size]


def names_a_second(predict: Callable[[list[str]], Any], names: list[str]) -> float:
    """The best of five timings, with the garbage collector on, as it is for users."""
    calls = max(1, 2_000 // len(names))
    timings = timeit.repeat(lambda: predict(names), "gc.enable()", number=calls, repeat=5)
    return calls * len(names) / min(timings)


def main() -> None:
    model, gender = NaiveBayes().fit_counts(released_counts()), Gender()
    loop = PlainLoop(model)
    names = distinct_names(max(SIZES))
    if model.predict(names).tolist() != loop.labels(names):
        sys.exit("The loop and the model disagree, so their speeds can't be compared.")

    calls: dict[str, tuple[Callable[..., Any], Callable[..., Any]]] = {
        "NaiveBayes.predict": (model.predict, loop.labels)
    }
    for show_all in (False, True):
        calls[f"Gender.predict, show_all={show_all}"] = (
            partial(gender.predict, show_all=show_all),
            partial(loop.answers, show_all=show_all),
        )
    rows = [
        (call, size, *(names_a_second(predict, names[:size]) for predict in pair))
        for call, pair in calls.items()
        for size in SIZES
    ]
    speeds = pd.DataFrame(rows, columns=["Call", "Names", "Ours", "Plain loop"])
    speeds["Times as fast"] = speeds["Ours"] / speeds["Plain loop"]
    print(f"Names a second, from a list of strings. Python {platform.python_version()}.\n")
    print(speeds.to_markdown(index=False, intfmt=",", floatfmt=("", "", ",.0f", ",.0f", ".2f")))


if __name__ == "__main__":
    try:
        main()
    except (ChecksumError, DataUnavailableError) as error:
        sys.exit(f"The benchmark was not run: {error}")

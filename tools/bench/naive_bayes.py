"""Naive Bayes on a batch of names, against a plain Python loop that does the same."""

import math
import sys
from functools import partial
from typing import Any

from namebook import Gender
from namebook.datasets.released import released_counts
from namebook.datasets.surnames import listed_surnames
from namebook.models.naive_bayes import NaiveBayes
from tools.bench.timing import MOST_NAMES, against_loop, distinct_names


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


def rows() -> list[dict[str, str]]:
    model, gender = NaiveBayes().fit_counts(released_counts()), Gender()
    loop = PlainLoop(model)
    names = distinct_names(MOST_NAMES)
    if model.predict(names).tolist() != loop.labels(names):
        sys.exit("The loop and the model disagree, so their speeds can't be compared.")

    races: dict[str, Any] = {"`NaiveBayes.predict`": (model.predict, loop.labels)}
    races["`Gender.predict`"] = gender.predict, partial(loop.answers, show_all=True)
    sizes = (1, MOST_NAMES)
    return [against_loop(race, names[:size], *races[race]) for race in races for size in sizes]

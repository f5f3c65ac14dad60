"""Tune how a predictor's scores become a list's shares, on lists drawn from dev names."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from namebook.metrics.simulated_lists import long_tailed_lists, simulated_lists
from namebook.predictors.share_intervals import estimate
from namebook.predictors.shares import Trust, likeliest_mix, likelihoods_of
from namebook.predictors.weights_file import Weights

# Never none, or a list of the commonest English names would go to a small island.
LEANS = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2)
SHARPNESSES = (0.8, 0.9, 1.0, 1.1, 1.2, 1.35, 1.5)
LEEWAYS = (1.2, 1.4, 1.7, 2.0, 3.0, 4.0)
SIZE, COVERAGE = 1_000, 0.95
SHARES = (np.arange(5, 100, 10) / 100).tolist()

# A row of scores for each name, as the predictor gives them, and the number of each true class.
Population = tuple[np.ndarray, np.ndarray]


def fit_trust(populations: Sequence[Population], prior: np.ndarray) -> Weights:
    """`prior` is the one that the scores hold. They must come from names that were not trained on.

    The lean and the sharpness misplace the fewest names. The leeway is the least whose intervals
    hold the share of a list's commonest label.
    """
    lists = [each for seed, rows in enumerate(populations) for each in _lists(rows, seed)]
    truths = [np.bincount(labels, minlength=len(prior)) / len(labels) for _, labels in lists]

    def misplaced(trust: Trust) -> float:
        found = (likeliest_mix(likelihoods_of(s, trust), trust).shares for s, _ in lists)
        return sum(np.abs(each - truth).sum() for each, truth in zip(found, truths, strict=True))

    def holds(trust: Trust) -> bool:
        held = []
        for (scores, _), truth in zip(lists, truths, strict=True):
            _, low, high = estimate(scores, trust)
            held.append(low[truth.argmax()] <= truth.max() <= high[truth.argmax()])
        return bool(np.mean(held) >= COVERAGE)

    trust = Trust(prior, leeway=2.0)
    trust = min((trust._replace(lean=lean) for lean in LEANS), key=misplaced)
    trust = min((trust._replace(sharpness=each) for each in SHARPNESSES), key=misplaced)
    wider = [trust._replace(leeway=leeway) for leeway in LEEWAYS]
    trust = next(filter(holds, wider), wider[-1])
    return {name: np.array(value) for name, value in trust._asdict().items()}


def _lists(population: Population, seed: int) -> Iterator[Population]:
    """As many lists of a few labels, with a long tail, and mixed as the population is."""
    scores, labels = population
    rng = np.random.default_rng(seed)
    of_few = simulated_lists(pd.DataFrame({"label": labels}), SHARES, SIZE, seed)
    of_many = long_tailed_lists(labels, SIZE, len(SHARES), seed)
    for (_, rows), (_, places) in zip(of_few, of_many, strict=True):
        for drawn in (rows.index.to_numpy(), places, rng.choice(len(labels), SIZE)):
            yield scores[drawn], labels[drawn]

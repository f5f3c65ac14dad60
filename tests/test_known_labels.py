"""Prediction-powered shares, against Wilson's interval, an optimiser and simulated truth."""

import numpy as np
import pytest
from scipy import optimize, special, stats

from namebook.predictors.known_labels import Z, _reach, corrected, from_labels_alone


def drawn_list(rng, share, skill, size=1_200):
    """The predictor is biased, too sure, and at times surely wrong."""
    truth = (rng.random(size) < share).astype(int)
    odds = (skill * (truth - 0.5) + rng.normal(0.5, 1, size)) * rng.choice([1] * 49 + [-1], size)
    return truth, special.softmax(np.column_stack([-odds, odds]), axis=1)


@pytest.mark.parametrize("cases", [0, 3, 40, 200])
def test_with_useless_names_the_interval_is_wilsons(cases):
    truth = (np.arange(200) < cases).astype(int)
    wilson = stats.binomtest(cases, 200).proportion_ci(method="wilson")
    by_names = corrected(truth, np.full((200, 2), 0.5), np.full((900, 2), 0.5))
    for _, low, high in (by_names, from_labels_alone(np.array([200 - cases, cases]))):
        assert (low[1], high[1]) == pytest.approx(wilson, abs=3e-4)


def test_the_reach_is_what_an_optimiser_finds():
    values, seen = np.array([-0.4, 0, 0.3, 1]), np.array([5, 40, 5, 0]) / 50
    accepted = [
        {"type": "ineq", "fun": lambda p: Z**2 - 50 * ((seen - p) ** 2 / p).sum()},
        {"type": "eq", "fun": lambda p: p.sum() - 1},
    ]
    best = optimize.minimize(
        lambda p: -p @ values, 0.96 * seen + 0.01, bounds=[(1e-6, 1)] * 4, constraints=accepted
    )
    errors = values.repeat([5, 40, 5, 0])[:, None]
    assert errors.mean() + _reach(errors, np.ones(1)) == pytest.approx([-best.fun], abs=1e-3)


@pytest.mark.slow
@pytest.mark.parametrize("skill", [-2, 0, 4])
@pytest.mark.parametrize("share", [0.001, 0.012, 0.3])
def test_the_interval_holds_however_poor_the_predictor_or_rare_the_label(share, skill):
    rng, held = np.random.default_rng(0), []
    for _ in range(300):
        truth, stated = drawn_list(rng, share, skill)
        _, low, high = corrected(truth[:200], stated[:200], stated[200:])
        held.append(low[1] <= share <= high[1])
    assert np.mean(held) > 0.92


def test_a_good_predictor_narrows_the_interval():
    truth, stated = drawn_list(np.random.default_rng(0), share=0.4, skill=4, size=5_000)
    share, low, high = corrected(truth[:200], stated[:200], stated[200:])
    _, alone_low, alone_high = from_labels_alone(np.bincount(truth[:200]))
    assert (high - low < 0.7 * (alone_high - alone_low)).all()
    assert share == pytest.approx([0.6, 0.4], abs=0.04)

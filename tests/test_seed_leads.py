import numpy as np
import pytest

from namebook.metrics import compare
from namebook.metrics.seed_leads import mean_lead


def test_seeds_are_averaged_and_one_list_stands_against_each():
    truth, groups = list("MMFF"), list("abcd")
    lead = mean_lead(truth, [list("MMFF"), list("MMFM")], list("MMMM"), groups)
    assert (lead.value, lead.n) == (0.375, 4)


def test_the_same_seeds_in_another_order_are_a_tie():
    seeds = [list("MMF"), list("MFF"), list("FFM")]
    lead = mean_lead(list("MFM"), seeds, seeds[::-1], groups=list("aab"))
    assert (lead.low, lead.high, lead.p) == (0, 0, 1)


def test_it_agrees_with_comparing_the_stacked_seeds():
    rng = np.random.default_rng(0)
    groups = rng.integers(300, size=3000)
    truth = rng.choice(["M", "F"], 300)[groups]
    first, second = rng.choice(["M", "F"], (2, 3, 300))[..., groups]
    lead = mean_lead(truth, first, second, groups)
    stacked = compare(np.tile(truth, 3), first.ravel(), second.ravel(), groups=np.tile(groups, 3))
    assert lead.value == pytest.approx(stacked.value)
    assert (lead.low, lead.high) == pytest.approx((stacked.low, stacked.high), abs=0.005)


def test_answers_of_another_length_are_refused():
    with pytest.raises(ValueError, match="one length"):
        mean_lead(list("MF"), ["M"], list("MF"), groups=list("ab"))

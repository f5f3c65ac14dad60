"""One model's lead over another in accuracy, where either may have been trained several times."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from namebook.metrics.resampling import bootstrap, bootstrap_p, check_rows, value_and_interval
from namebook.metrics.scores import Difference


def mean_lead(
    truth: ArrayLike, first: ArrayLike, second: ArrayLike, groups: ArrayLike
) -> Difference:
    """How far `first` beats `second`. Each is one list of answers, or a list for each seed.

    Seeds are averaged, and the interval resamples whole `groups`. It allows for the luck of the
    test rows, and not for that of the seeds.
    """
    truth = np.asarray(truth, dtype=str)
    sides = [np.atleast_2d(np.asarray(side, dtype=str)) for side in (first, second)]
    group = pd.Series(groups).factorize(use_na_sentinel=False)[0]
    check_rows(truth, group, *(side[0] for side in sides))
    ours, theirs = ((side == truth).mean(axis=0) for side in sides)
    # A group counts only by its gain and its size. Few such pairs differ, so resampling is quick.
    totals = [np.bincount(group, ours - theirs).round(9), np.bincount(group)]
    leads = bootstrap(lambda gain, size, times: times @ gain / (times @ size), totals, None)
    leads = leads.round(12)  # so that a tie is not broken by rounding error
    return Difference(*value_and_interval(leads), n=len(truth), p=bootstrap_p(leads))

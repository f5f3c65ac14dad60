"""Lists of real names whose make-up we choose, to test estimates of it."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

FEWEST_NAMES = 75  # a label with fewer would fill its part of a list with a few names, repeated
MOST_LABELS = 5
LONG_TAIL, FEWEST_IN_TAIL = 40, 25


def simulated_lists(
    rows: pd.DataFrame, shares: Sequence[float], size: int, seed: int = 0
) -> Iterator[tuple[str, pd.DataFrame]]:
    """For each of `shares`, a label picked at random, and a list in which it has that share.

    The rest is divided at random among up to four other labels. Rows are drawn with replacement.
    """
    rng = np.random.default_rng(seed)
    pools = {
        str(label): places
        for label, places in rows.groupby("label").indices.items()
        if len(places) >= FEWEST_NAMES
    }
    for share in shares:
        label, *others = rng.permutation(sorted(pools))[:MOST_LABELS].tolist()
        own = round(share * size)
        sizes = [own, *rng.multinomial(size - own, np.full(len(others), 1 / len(others)))]
        drawn = [
            rng.choice(pools[each], n) for each, n in zip([label, *others], sizes, strict=True)
        ]
        yield label, rows.iloc[np.concatenate(drawn)]


def long_tailed_lists(
    labels: ArrayLike, size: int, lists: int, seed: int = 0
) -> Iterator[tuple[pd.Series, np.ndarray]]:
    """For each list, the mix of labels that it is drawn from, and the places of its rows.

    Up to `LONG_TAIL` labels are ranked at random, those with more rows tending to come first. Their
    shares fall as a power of the rank, between the first and the second, as in Zipf's law.
    """
    rng = np.random.default_rng(seed)
    codes, distinct = pd.factorize(np.asarray(labels), sort=True)
    rows = np.bincount(codes)
    pools, starts = np.argsort(codes, kind="stable"), rows.cumsum() - rows
    usable = np.flatnonzero(rows >= FEWEST_IN_TAIL)
    weights = rows[usable].clip(max=500)  # or one label would lead every list
    for _ in range(lists):
        ranked = rng.choice(usable, min(LONG_TAIL, len(usable)), False, weights / weights.sum())
        mix = np.arange(1, len(ranked) + 1) ** -rng.uniform(1, 2)
        drawn = rng.choice(ranked, size, p=mix / mix.sum())
        places = pools[starts[drawn] + rng.integers(rows[drawn])]
        yield pd.Series(mix / mix.sum(), distinct[ranked]), places

"""Lists of real names whose make-up we choose, to test estimates of it."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

FEWEST_NAMES = 75  # a label with fewer would fill its part of a list with a few names, repeated
MOST_LABELS = 5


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

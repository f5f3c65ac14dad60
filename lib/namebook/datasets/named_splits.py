"""Each split that more than one chapter or recipe relies on. Test rows come last.

The nationality corpora come already split, from `natpred.py` and `world.py`.
"""

import pandas as pd

from namebook.splits import CappedSplit, split_capped, split_groups, split_rows, split_stratified


def network_split(names: pd.DataFrame) -> list[pd.DataFrame]:
    """The Chinese study's split for its networks: train, dev and test."""
    return split_rows(names, ratio=(6, 2, 2))


def bayes_split(names: pd.DataFrame) -> list[pd.DataFrame]:
    """The Chinese study's split for Naive Bayes: train, and the networks' test rows."""
    return split_rows(names, ratio=(8, 2))


def regression_split(names: pd.DataFrame) -> CappedSplit:
    """The Chinese study's split for its regression: train, dev1, dev2 and test."""
    return split_capped(names, distinct=["given", "label"], cap=100_000)


def pool_split(people: pd.DataFrame) -> list[pd.DataFrame]:
    """The Chinese predictor's train, dev and test. No test name is in the other two.

    Train and dev are split by row, so that settings suit names that recur, as names in use do.
    """
    rest, test = split_groups(people, by="given", ratio=(8, 2))
    return [*split_rows(rest, ratio=(3, 1)), test]


def widened_split(people: pd.DataFrame, further: pd.DataFrame) -> list[pd.DataFrame]:
    """`pool_split`, with a further source's rows after the pool's own in each part.

    A name that the pool has stays on its side of the test. New names are divided as those were.
    """
    train, dev, test = pool_split(people)
    further = further.set_axis(people.index.max() + 1 + pd.RangeIndex(len(further)))
    new = further[~further["given"].isin(people["given"])]
    new_test = split_groups(new, by="given", ratio=(8, 2))[1]
    is_test = further["given"].isin(pd.concat([test["given"], new_test["given"]]))
    added = [*split_rows(further[~is_test], ratio=(3, 1)), further[is_test]]
    return [pd.concat(parts) for parts in zip([train, dev, test], added, strict=True)]


def german_split(nouns: pd.DataFrame) -> list[pd.DataFrame]:
    """The German study's split, which the predictor keeps: train, dev and test."""
    return split_rows(nouns, ratio=(8, 1, 1))


def knn_split(surnames: pd.DataFrame, seed: int = 0) -> list[pd.DataFrame]:
    """The k-NN study's split: train and test. The predictor is tested on that of seed 0."""
    return split_stratified(surnames, by="origin", seed=seed)


def tutorial_split(
    surnames: pd.DataFrame, seed: int = 0, ratio: tuple[int, int] = (8, 2)
) -> list[pd.DataFrame]:
    """The RNN study's split: train and test. It tries other ratios too."""
    return split_rows(surnames, ratio, seed)

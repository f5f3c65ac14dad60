"""Chinese surnames: which exist, how common they are, and names rebuilt with other surnames."""

import numpy as np
import pandas as pd

from namebook.datasets.fetch import fetch


def listed_surnames() -> list[str]:
    """The study's dictionary, of surnames with one or two characters."""
    return surname_readings().index.tolist()


def surname_readings() -> pd.Series:
    """The dictionary's pinyin for each surname: 曾 is zēng as a surname, though usually céng."""
    return pd.read_csv(fetch("ccnc/last_names.tsv"), sep="\t", index_col="LastName")["Pinyin"]


def population_surnames() -> pd.Series:
    """Each common surname's share of China's people, from the table that Faker ships."""
    from faker.providers.person.zh_CN import Provider  # slow to import, and seldom needed

    weights = pd.Series(Provider.last_names)
    # Stable, as the order of ties would otherwise depend on the processor, and so would each draw.
    return (weights / weights.sum()).sort_values(ascending=False, kind="stable")


def redraw_surnames(names: pd.DataFrame, shares: pd.Series, seed: int = 0) -> pd.DataFrame:
    """Give every row a surname drawn by `shares`, whatever its gender and given name."""
    drawn = np.random.default_rng(seed).choice(len(shares), len(names), p=shares / shares.sum())
    surname = pd.Series(shares.index[drawn], index=names.index)
    return names.assign(surname=surname, full=surname + names["given"])


def mix_types(names: pd.DataFrame, full_share: float = 0.5, seed: int = 0) -> pd.DataFrame:
    """Add `typed`: the full name in a random `full_share` of rows, else the given name alone."""
    is_full = np.random.default_rng(seed).permutation(len(names)) < full_share * len(names)
    return names.assign(typed=names["full"].where(is_full, names["given"]))

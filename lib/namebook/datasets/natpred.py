"""The nationality study's Wikipedia titles, as tables of `name` and `country`."""

from pathlib import Path
from typing import NamedTuple

import pandas as pd

from namebook.datasets.fetch import fetch

CRAWLS = {"early": "natpred/train_early.csv", "full": "natpred/train_full.csv"}
DEV_NAMES, DEV_SHARE = 300, 0.2


class Natpred(NamedTuple):
    """No name is in two of the first three. `overlap` has the crawl's rows with a test name."""

    train: pd.DataFrame
    dev: pd.DataFrame
    test: pd.DataFrame
    overlap: pd.DataFrame


def natpred(corpus: str = "early") -> Natpred:
    """The study's test set, and its `early` or its `full` crawl to train on.

    Dev is nearly as even as the test set: 300 rows of each country, or a fifth of a small one's.
    """
    if corpus not in CRAWLS:
        raise ValueError(f"Unknown corpus {corpus!r}: choose 'early' or 'full'.")
    crawl, test = read_titles(fetch(CRAWLS[corpus])), read_titles(fetch("natpred/test.csv"))
    is_tested = crawl["name"].isin(test["name"])
    rest = crawl[~is_tested].sample(frac=1, random_state=0)
    countries = rest.groupby("country")["name"]
    dev = rest[
        countries.cumcount() < (DEV_SHARE * countries.transform("size")).clip(upper=DEV_NAMES)
    ]
    return Natpred(rest[~rest["name"].isin(dev["name"])], dev, test, crawl[is_tested])


def read_titles(file: Path) -> pd.DataFrame:
    titles = pd.read_csv(file, usecols=["name", "nationality"], dtype=str, na_filter=False)
    return titles_as_rows(titles)


def titles_as_rows(titles: pd.DataFrame) -> pd.DataFrame:
    """What a title has in brackets goes, as in the study. Greece gets its ISO code."""
    names = titles["name"].str.replace(r"\s*\(.*?\)", "", regex=True).str.strip()
    rows = pd.DataFrame({"name": names, "country": titles["nationality"].replace("GK", "GR")})
    return rows[rows["name"] != ""]

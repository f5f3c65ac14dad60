"""Labelled lists such as users might bring to `namebook.train`, of 3,000 to 30,000 rows."""

from collections.abc import Iterator

import pandas as pd
from babel import Locale

from namebook.datasets.chinese import chinese_names
from namebook.datasets.fetch import fetch
from namebook.datasets.german import german_nouns
from namebook.datasets.natpred import natpred
from namebook.datasets.olympians import olympians
from namebook.datasets.origins import knn_surnames, tutorial_surnames
from namebook.datasets.people import grantees, taiwanese
from namebook.splits import split_groups, split_rows

RATIO, TESTED = (4, 1, 1), 20_000
LANGUAGES = "ar be bg ca cs da de el es fa fi fr hi hr id it ko mk mr nl pl pt ru sk sv tr uk ur"


def own_lists() -> Iterator[tuple[str, list[pd.DataFrame]]]:
    """Each list's title, and its `name`s and `label`s in three parts: train, dev and test.

    Test names are new, except in the lists "by row", where they recur as they do in use.
    """
    lists = {
        "German nouns": (german_nouns(), "noun", "gender", 12_000),
        "Few German nouns": (german_nouns(), "noun", "gender", 4_000),
        "Surnames": (knn_surnames(), "surname", "origin", 6_000),
        "Tutorial's surnames": (tutorial_surnames(), "surname", "origin", 15_000),
        "Full names, 24 countries": (natpred().train, "name", "country", 30_000),
        "Olympians' countries": (olympians(), "everyday", "country", 10_000),
        "Athletes' sex": (_athletes(), "name", "sex", 10_000),
        "Chinese full names": (chinese_names(), "full", "gender", 20_000),
        "Chinese given names, by row": (grantees(), "given", "gender", 15_000),
        "Taiwanese given names": (taiwanese(), "given", "gender", 6_000),
        "Places, in 28 languages": (_places(), "place", "language", 8_000),
    }
    for title, (rows, name, label, size) in lists.items():
        rows = (
            pd.DataFrame({"name": rows[name], "label": rows[label]}).dropna().reset_index(drop=True)
        )
        rows["key"] = rows["name"].str.casefold()
        drawn = rows.sample(min(size, len(rows)), random_state=0)
        spare = rows.drop(drawn.index)
        if title.endswith("by row"):
            train, dev, test = split_rows(drawn, RATIO)
        else:
            train, dev, test = split_groups(drawn, "key", RATIO)
            spare = spare[~spare["key"].isin(drawn["key"])]
        # Calibration can be measured only on thousands of rows, so the spare ones are tested too.
        yield title, [train, dev, pd.concat([test, spare.sample(frac=1, random_state=0)])[:TESTED]]


def _athletes() -> pd.DataFrame:
    files = {sex: fetch(f"athletics/{sex}.parquet") for sex in ("men", "women")}
    named = {sex: pd.read_parquet(file)["Competitor"] for sex, file in files.items()}
    return pd.concat(named, names=["sex"]).drop_duplicates().rename("name").reset_index()


def _places() -> pd.DataFrame:
    """The names of countries, as the Unicode Consortium gives them in each language."""
    named = [(p, code) for code in LANGUAGES.split() for p in Locale(code).territories.values()]
    return pd.DataFrame(named, columns=["place", "language"])

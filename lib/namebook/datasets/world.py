"""One corpus of names and countries, pooled from five sources."""

from functools import cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from namebook.cleaning.person_names import as_read
from namebook.datasets.athletics import track_athletes
from namebook.datasets.chess import chess_players
from namebook.datasets.countries import country_of_demonym
from namebook.datasets.kept import kept
from namebook.datasets.nana import nana
from namebook.datasets.natpred import natpred
from namebook.datasets.olympians import olympians
from namebook.splits import split_groups, split_rows
from namebook.text import Names

SOURCES = ("natpred", "NaNa", "Olympians", "Chess", "Athletics")
STEPS = ("Mend letters", "Everyday names", "Drop page titles", "Overrule NaNa")
COLUMNS = ["name", "read", "key", "country", "source", "mended", "weight"]
FEWEST_NAMES = 150
SCORED_NAMES = 100  # of each country and source, in dev and in test
# Their names are their neighbour's, and with even priors they would take half of its answers.
MICROSTATES = ["AD", "LI", "MC", "SM"]
NOT_A_NAME = (
    r"[,\d:&]| (?:of|the|and) |^(?:The|DJ|MC|Saint|Pope|Prince|Princess|Emperor|Empress|Lord|Lady) "
)


class World(NamedTuple):
    """Tables of `name` as found, as `read`, `country` and `source`. No name is in two of the first
    three. `study_test` is all of natpred's test set; `test` has some of it.

    `weight` says how many of its source's names a row of dev or test stands for.
    """

    train: pd.DataFrame
    dev: pd.DataFrame
    test: pd.DataFrame
    study_test: pd.DataFrame


def world(steps: int = len(STEPS)) -> World:
    """The corpus, with its training rows cleaned by the first so many of `STEPS`."""
    rows = _split()
    train, dev, test, study_test = (rows[rows["use"] == use] for use in World._fields)
    if steps < 2:
        longer = _read_where_given(train["mended" if steps else "as_found"])
        train = train.assign(read=longer.reindex(train.index).fillna(train["read"]))
    if steps >= 3:
        train = train[~train["is_title"]]
    if steps >= 4:
        train = train[train["is_overruled"].eq(False)]
    return World(*(part[COLUMNS] for part in (train[train["read"] != ""], dev, test, study_test)))


def as_it_comes(source: str) -> pd.DataFrame:
    """All of a source's test rows, as uneven as it is, even those of countries that we lack."""
    rows = _split()
    is_its = (rows["source"] == source) & (rows["use"] == "as it comes")
    return rows.loc[is_its, ["name", "country"]].dropna()


def name_keys(read: Names) -> pd.Series:
    """Equal for two names that differ only in accents, hyphens, or the order of their words."""
    plain = (
        pd.Series(read, dtype="str").str.replace("-", " ").str.replace("[^a-z ]", "", regex=True)
    )
    return pd.Series([" ".join(sorted(name.split())) for name in plain.tolist()], plain.index)


@cache
@kept
def _split() -> pd.DataFrame:
    """The parts of `World` and all test rows, one after another, each marked with its `use`."""
    rows = _pooled()
    is_test = rows["part"] == "test"
    usable = rows["country"].isin(_countries_kept(rows))
    scorable = (usable & ~rows["is_title"] & (rows["read"] != "")).to_numpy()
    rest = rows[usable & ~_shares_a_name(rows, rows[is_test])]
    dev = _first_few(rest[(rest["part"] == "dev") & scorable[rest.index]])
    study_test = rows[is_test & (rows["source"] == "natpred")]
    train = rest[~_shares_a_name(rest, dev)]
    is_overruled = _is_overruled(train[~train["is_title"]])
    train = train.assign(is_overruled=is_overruled.reindex(train.index, fill_value=False))
    parts = World(train, dev, _first_few(rows[is_test & scorable]), study_test)._asdict()
    parts["as it comes"] = rows[is_test]
    needed = [*COLUMNS, "as_found", "is_title", "is_overruled", "use"]
    return pd.concat(part.assign(use=use) for use, part in parts.items())[needed]


def _pooled() -> pd.DataFrame:
    """Every row of every source, with the `part` that its own source puts it in."""
    athletes = olympians().rename(columns={"everyday": "name"})
    parts = {
        "natpred": natpred()[:3],
        "Olympians": split_groups(athletes, "person", (8, 1, 1)),
        "NaNa": [part.assign(country=country_of_demonym(part["demonym"])) for part in nana()],
        "Chess": split_rows(chess_players(), (38, 1, 1)),
        "Athletics": split_rows(track_athletes(), (8, 1, 1)),
    }
    tables = [
        table.sample(frac=1, random_state=0).assign(source=source, part=part)
        for source, three in parts.items()
        for part, table in zip(["train", "dev", "test"], three, strict=True)
    ]
    rows = pd.concat(tables, ignore_index=True)
    rows["read"] = as_read(rows["name"])
    rows["key"] = name_keys(rows["read"])
    for form in ("as_found", "mended"):
        rows[f"{form} key"] = name_keys(read := _read_where_given(rows[form]))[read != ""]
    plain = rows["name"].str.replace(r",? [JS]r\.?$", "", regex=True)
    is_page = plain.str.contains(NOT_A_NAME) & (rows["source"] != "Chess")
    rows["is_title"] = is_page | ~rows["read"].str.contains(" ")
    return rows.assign(weight=rows.groupby(["source", "country"])["name"].transform("size"))


def _read_where_given(names: pd.Series) -> pd.Series:
    given = names.dropna()
    return pd.Series(as_read(given), given.index)


def _shares_a_name(rows: pd.DataFrame, others: pd.DataFrame) -> np.ndarray:
    """In any of an athlete's three spellings."""
    keys = ["key", "as_found key", "mended key"]
    taken = set(pd.concat([others[key] for key in keys]).dropna().tolist())
    return np.any([[name in taken for name in rows[key].tolist()] for key in keys], axis=0)


def _countries_kept(rows: pd.DataFrame) -> pd.Index:
    names = rows[~rows["is_title"]].drop_duplicates(["key", "country"])["country"].value_counts()
    return names.index[names >= FEWEST_NAMES].difference(MICROSTATES)


def _first_few(rows: pd.DataFrame) -> pd.DataFrame:
    distinct = rows.drop_duplicates(["key", "country"])
    few = distinct.groupby(["source", "country"]).head(SCORED_NAMES)
    alike = few.groupby(["source", "country"])["name"].transform("size")
    return few.assign(weight=few["weight"] / alike)


def _is_overruled(rows: pd.DataFrame) -> pd.Series:
    """NaNa's rows for a name that the other sources give only to countries that NaNa lacks."""
    is_nana = rows["source"] == "NaNa"
    is_lacked = ~rows["country"].isin(rows["country"][is_nana].unique())
    verdict = is_lacked[~is_nana].groupby(rows["key"][~is_nana]).all()
    return is_nana & rows["key"].map(verdict).eq(True)

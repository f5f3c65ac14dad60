"""Athletes and chess players with the gender on their records, split by name."""

import zlib
from functools import cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from namebook.cleaning.person_names import as_read
from namebook.datasets.athletics import track_athletes_with_gender
from namebook.datasets.chess import chess_players_with_gender
from namebook.datasets.countries import countries
from namebook.datasets.kept import kept
from namebook.datasets.olympians import olympians_with_gender
from namebook.datasets.world import name_keys

DEV_PERCENT, TEST_PERCENT = 5, 5
# Each of our regions, and how the names of its parts begin in the United Nations' scheme.
REGIONS = {
    "Western Europe": "Northern Europe|Southern Europe|Western Europe",
    "Eastern Europe": "Eastern Europe",
    "North America, Oceania": "Northern America|Australia|Melanesia|Micronesia|Polynesia",
    "Latin America": "Caribbean|Central America|South America",
    "West Asia, North Africa": "Western Asia|Northern Africa",
    "Rest of Africa": "Eastern Africa|Middle Africa|Southern Africa|Western Africa",
    "South and Central Asia": "Southern Asia|Central Asia",
    "South-East Asia": "South-[Ee]astern Asia",
    "East Asia": "Eastern Asia",
}
# Of the Olympians' names: where the surname comes first, and where nothing says which word it is.
SURNAME_FIRST = ["CN", "KP", "KR", "VN"]
ANY_ORDER = ["HK", "KH", "MM", "MN", "MY", "SG", "TW"]


class People(NamedTuple):
    """Tables of `name` as found, `gender`, `country`, `region` and `source`.

    Where the source shows them, they have the `given` name and the `surname` too. A name's `key`
    is in one table only. A name of one word could be anybody's given name, so it is trained on.
    """

    train: pd.DataFrame
    dev: pd.DataFrame
    test: pd.DataFrame


@cache
def gendered_people() -> People:
    rows = _everyone()
    lot = np.array([zlib.crc32(key.encode()) % 100 for key in rows["key"].tolist()])
    is_held = rows["key"].str.contains(" ") & (lot < TEST_PERCENT + DEV_PERCENT)
    is_test = lot < TEST_PERCENT
    return People(rows[~is_held], rows[is_held & ~is_test], rows[is_held & is_test])


def half_women(people: pd.DataFrame, seed: int = 0) -> pd.DataFrame:
    """As many women as men from each country, so that a name's origin says nothing of gender."""
    people = people.sample(frac=1, random_state=seed)
    sizes = pd.crosstab(people["country"], people["gender"]).min(axis="columns")
    return people[people.groupby(["country", "gender"]).cumcount() < people["country"].map(sizes)]


@kept
def _everyone() -> pd.DataFrame:
    sources = {"Olympians": _olympians(), "Chess": _chess_players(), "Athletics": _athletes()}
    rows = pd.concat(sources, names=["source"]).reset_index("source").reset_index(drop=True)
    rows = rows.astype("str")  # the sources hold their text in several ways
    rows["key"] = name_keys(as_read(rows["name"]))
    rows["region"] = rows["country"].map(_regions())
    return rows[rows["key"] != ""].drop_duplicates(["key", "country", "gender"])


def _regions() -> pd.Series:
    parts = countries()["region"]
    return parts.case_when([(parts.str.match(each), ours) for ours, each in REGIONS.items()])


def _olympians() -> pd.DataFrame:
    rows = olympians_with_gender()
    first, _, rest = (part for _, part in rows["everyday"].str.partition(" ").items())
    is_turned, is_known = rows["country"].isin(SURNAME_FIRST), ~rows["country"].isin(ANY_ORDER)
    parts = {"given": first.mask(is_turned, rest), "surname": rest.mask(is_turned, first)}
    return rows[["gender", "country"]].assign(
        name=rows["everyday"],
        in_full=rows["mended"].str.replace(r'".*" *|\(.*?\)|,.*', "", regex=True),
        **pd.DataFrame(parts)[is_known & (rest != "")],
    )


def _chess_players() -> pd.DataFrame:
    return _with_parts(chess_players_with_gender(), r"^(?P<surname>[^,]+), *(?P<given>[^,]+)$")


def _athletes() -> pd.DataFrame:
    rows = track_athletes_with_gender().drop(columns="team")
    return _with_parts(rows, r"^(?P<given>.*[a-z]\S*) (?P<surname>[^a-z]+)$")


def _with_parts(rows: pd.DataFrame, pattern: str) -> pd.DataFrame:
    return rows.join(rows["name"].str.extract(pattern))

"""The surnames of the nationality corpus, labelled with the surname studies' groups."""

from functools import cache

import pandas as pd

from namebook.cleaning.surname_words import as_surnames
from namebook.datasets.world import world

# Countries of several languages, or of settlers from everywhere, are left out.
COUNTRIES = {
    "arabic": "AE BH DZ EG IQ JO KW LB LY MA OM PS QA SA SD SY TN YE",
    "armenian": "AM",
    "bulgarian": "BG",
    "chinese": "CN HK TW",
    "czech-slovak": "CZ SK",
    "dano-norwegian": "DK NO",
    "dutch": "NL",
    "english": "GB",
    "finnish": "FI",
    "french": "FR",
    "german": "AT DE",
    "greek": "GR",
    "hungarian": "HU",
    "irish": "IE",
    "italian": "IT",
    "japanese": "JP",
    "korean": "KP KR",
    "polish": "PL",
    "portuguese": "BR PT",
    "romanian": "RO",
    "russian": "RU",
    "serbo-croatian": "BA HR ME RS",
    "spanish": "CO CU ES MX VE",
    "swedish": "SE",
    "vietnamese": "VN",
}
SURNAME_FIRST = ["CN", "HK", "KP", "KR", "TW", "VN"]


def world_surnames(without: pd.Series) -> pd.DataFrame:
    """A row for each person: the `surname` as read, its `key` and its `origin`.

    No surname has the key of one in `without`.
    """
    rows = _all_surnames()
    return rows[~rows["key"].isin(surname_keys(without))]


@cache
def _all_surnames() -> pd.DataFrame:
    origin = {code: group for group, codes in COUNTRIES.items() for code in codes.split()}
    people = world().train
    people = people[people["country"].isin(origin)]
    first_word = people["read"].str.replace(" .*", "", regex=True)
    surnames = as_surnames(people["read"].mask(people["country"].isin(SURNAME_FIRST), first_word))
    rows = pd.DataFrame({"surname": surnames, "origin": people["country"].map(origin)})
    return rows.assign(key=surname_keys(rows["surname"]))[rows["surname"] != ""]


def surname_keys(names: pd.Series) -> pd.Series:
    """Equal for two surnames that differ only in case, accents, spaces and signs."""
    return pd.Series(as_surnames(names), names.index).str.replace("[^a-z]", "", regex=True)

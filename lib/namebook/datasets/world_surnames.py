"""The surnames of the nationality corpus, labelled with their countries' languages."""

from functools import cache

import pandas as pd

from namebook.cleaning.person_names import as_read
from namebook.cleaning.surname_words import as_surnames, end_words
from namebook.datasets.other_scripts import in_other_scripts
from namebook.datasets.world import name_keys, world
from namebook.text import spell

# Countries of several languages, or of settlers from everywhere, are left out.
COUNTRIES = {
    "african": "BF BI BJ BW CD CG CI CM ER ET GH GM GN KE LS ML MW NG RW SN SZ TG TZ UG ZM ZW",
    "albanian": "AL XK",
    "arabic": "AE BH DZ EG IQ JO KW LB LY MA OM PS QA SA SD SY TN YE",
    "armenian": "AM",
    "bulgarian": "BG",
    "chinese": "CN HK TW",
    "czech-slovak": "CZ SK",
    "dano-norwegian": "DK NO",
    "dutch": "NL",
    "english": "GB",
    "estonian": "EE",
    "finnish": "FI",
    "french": "FR",
    "georgian": "GE",
    "german": "AT DE",
    "greek": "GR",
    "hebrew": "IL",
    "hungarian": "HU",
    "irish": "IE",
    "italian": "IT",
    "japanese": "JP",
    "korean": "KP KR",
    "latvian": "LV",
    "lithuanian": "LT",
    "persian": "AF IR",
    "polish": "PL",
    "portuguese": "BR PT",
    "romanian": "RO",
    "russian": "RU",
    "serbo-croatian": "BA HR ME RS",
    "slovene": "SI",
    "south-asian": "BD IN LK NP PK",
    "southeast-asian": "ID KH LA MM TH",
    "spanish": "CO CU ES MX VE",
    "swedish": "SE",
    "turkish": "TR",
    "ukrainian": "UA",
    "vietnamese": "VN",
}
SURNAME_FIRST = ["CN", "HK", "KP", "KR", "TW", "VN"]


def world_surnames(without: pd.Series) -> pd.DataFrame:
    """A row for each person: the `surname` as read, its `key` and its `origin`.

    No surname has the key of one in `without`.
    """
    rows = _all_surnames()
    return rows[~rows["key"].isin(surname_keys(without))]


def world_people() -> pd.DataFrame:
    """The corpus's training rows, its rows that are `is_dev`, and some that are not `is_latin`.

    Those last are made up. Each row says whether it `is_surname_first`.
    """
    train, dev, test, study_test = world()
    made_up = in_other_scripts(train)
    made_up = made_up.assign(read=as_read(made_up["name"]), source="Made up")
    held_out = ["", *dev["key"], *test["key"], *study_test["key"]]
    made_up = made_up[~name_keys(made_up["read"]).isin(held_out)]
    parts = [
        with_order(train).assign(is_dev=False, is_latin=True),
        with_order(dev).assign(is_dev=True, is_latin=True),
        made_up.assign(is_dev=False, is_latin=False),
    ]
    return pd.concat(parts, ignore_index=True)


def with_order(people: pd.DataFrame) -> pd.DataFrame:
    """The athletes' list, and a comma, put the surname last in every country."""
    is_turned = (people["source"] == "Athletics") | people["name"].str.contains(",")
    return people.assign(is_surname_first=people["country"].isin(SURNAME_FIRST) & ~is_turned)


def with_surnames(people: pd.DataFrame) -> pd.DataFrame:
    """Adds each person's `surname` as read, its `key`, and its `origin` if the country has one."""
    origin = {code: group for group, codes in COUNTRIES.items() for code in codes.split()}
    found = end_words(spell(people["read"]), people["is_surname_first"].to_numpy()).tolist()
    rows = people.assign(surname=found, origin=people["country"].map(origin))
    return rows.assign(key=_plain(rows["surname"]))


@cache
def _all_surnames() -> pd.DataFrame:
    return with_surnames(with_order(world().train))[["surname", "origin", "key"]].dropna()


def surname_keys(names: pd.Series) -> pd.Series:
    """Equal for two surnames that differ only in case, accents, spaces and signs."""
    return _plain(pd.Series(as_surnames(names), names.index))


def _plain(surnames: pd.Series) -> pd.Series:
    return surnames.str.replace("[^a-z]", "", regex=True)

"""All that the name-gender predictor learns from, in one table of the form of `name_lists`."""

import random
import tomllib
from importlib.resources import files

import pandas as pd

from namebook.cleaning.person_names import as_read
from namebook.datasets import korean_spellings, name_lists
from namebook.datasets.chinese_pool import PEOPLE, candidate_names, in_each_form, pooled_names
from namebook.datasets.gender_benchmarks import authors
from namebook.datasets.gendered_people import gendered_people
from namebook.datasets.named_splits import widened_split
from namebook.datasets.other_scripts import speller
from namebook.datasets.world import name_keys, world
from namebook.datasets.world_surnames import with_order, with_surnames

HAN, PINYIN, WADE_GILES = "Han", "Pinyin", "Wade-Giles"
MOST_RESPELT = 1_500  # of each gender and language
# Here a surname is kept for its bearer's gender, as is one with such an ending anywhere.
INFLECTING = "AZ BG BY CY CZ FO GR IS KG KZ LT LV MK PL RU SK TJ TM UA UZ CYRILLIC GREEK"
INFLECTED = r"(?:[oe]v[aá]?|sk[aá]|skaya|d[oó]ttir|\bkaur|\bdevi|\bkumari|\bbegum|\bkhatun)$"


def gender_pool() -> pd.DataFrame:
    """Adds each row's `source` and `name`, and whether its surname `is_inflected` for gender.

    A person has a given name and a surname, or only a `name` if we can't tell them apart.
    """
    people = gendered_people().train.rename(columns={"country": "group"}).assign(count=1)
    births = name_lists.korean_births()
    sources = {
        "People": people,
        "As found": _as_found(people),
        "Respelt": _respelt(people),
        "Korean adults": _korean_adults(people, births),
        "Korean births": births,
        "Chinese": _chinese(),
        "Registers": name_lists.registers(),
        "Wikidata": name_lists.wikidata_names(),
        "Japanese": name_lists.japanese_names(),
        "Faker": name_lists.faker_names(),
        "Wikipedia": _further_surnames(),
    }
    rows = pd.concat(each.assign(source=name) for name, each in sources.items())
    rows = rows.reset_index(drop=True)
    for column in ("given", "surname"):
        rows[column] = rows[column].astype("str").str.strip().str.lower()
    parts = (rows["given"].fillna("") + " " + rows["surname"].fillna("")).str.strip()
    rows["name"] = rows["name"].where(rows["source"] == "As found", parts)
    has_ending = rows["surname"].str.contains(INFLECTED, na=False)
    is_inflected = rows["gender"].notna() & (rows["group"].isin(INFLECTING.split()) | has_ending)
    rows = rows[["source", "group", "name", "given", "surname", "gender", "count"]]
    return without_held_out(rows.assign(is_inflected=is_inflected))


def without_held_out(rows: pd.DataFrame) -> pd.DataFrame:
    """Drops unreadable names, and the whole names of dev people, test people and the authors."""
    _, dev, test = gendered_people()
    held = pd.concat([dev["key"], test["key"], name_keys(as_read(authors()["name"]))])
    keys = name_keys(as_read(rows["name"]))
    is_out = keys.isin(held[held.str.contains(" ")]) | (keys == "")
    return rows[~is_out.to_numpy()].reset_index(drop=True)


def _as_found(people: pd.DataFrame) -> pd.DataFrame:
    """The names that can't be taken apart, and those of Olympians that have further words."""
    longer = people[people["in_full"].str.count(" ") > people["name"].str.count(" ")]
    rows = pd.concat([people[people["given"].isna()], longer.assign(name=longer["in_full"])])
    return rows.drop(columns=["given", "surname"])


def _respelt(people: pd.DataFrame) -> pd.DataFrame:
    """Some of the people in Cyrillic or Arabic letters, by the rough rules of `other_scripts`."""
    text = files(__package__).joinpath("other_scripts.toml").read_text(encoding="utf-8")
    tables, rng, found = tomllib.loads(text)["respelt"], random.Random(0), []
    people = people.dropna(subset="given").sample(frac=1, random_state=0)
    for language, table in tables.items():
        spelt = speller(tables, language, rng)
        some = people[people["group"].isin(table["countries"].split())]
        some = some.groupby("gender").head(MOST_RESPELT)
        parts = {part: list(map(spelt, as_read(some[part]))) for part in ("given", "surname")}
        script = "ARABIC" if language in ("arabic", "persian", "urdu") else "CYRILLIC"
        found.append(some.assign(**parts, group=script))
    return pd.concat(found)


def _korean_adults(people: pd.DataFrame, births: pd.DataFrame) -> pd.DataFrame:
    """Their given names in Hangul, from which any other spelling can be made."""
    syllables = births.assign(given=births["given"].map(list)).explode("given")
    counts = (syllables["count"] ** 0.3).groupby(syllables["given"]).sum()
    adults = people[people["group"].isin(["KP", "KR"])].dropna(subset="given")
    given = korean_spellings.in_hangul(adults["given"], counts.to_dict())
    adults = adults[["gender", "count"]].assign(given=given).dropna()
    surnames = pd.DataFrame({"surname": list(korean_spellings.SURNAMES), "count": 20})
    return pd.concat([adults, surnames]).assign(group=name_lists.KOREAN)


def _further_surnames() -> pd.DataFrame:
    """Of the nationality corpus. It has no genders, so surnames that may show one are left out."""
    people = world().train.query("source in ['NaNa', 'natpred']")
    people = with_surnames(with_order(people[~people["country"].isin(INFLECTING.split())]))
    people = people[~people["key"].str.contains(INFLECTED)].rename(columns={"country": "group"})
    return people.groupby(["group", "surname"]).size().reset_index(name="count")


def _chinese() -> pd.DataFrame:
    """The people that the Chinese predictor was trained on, with surnames drawn for them."""
    train, *_ = widened_split(pooled_names(), candidate_names())
    people = train[train["source"].isin([*PEOPLE, "Candidates"])]
    forms, found = in_each_form(people), []
    in_han = {"given": forms["Given name"], "surname": forms["Full name"].str[:1]}
    found.append(pd.DataFrame(in_han).assign(group=HAN))
    for group, form in {PINYIN: "Pinyin, surname last", WADE_GILES: "Wade–Giles"}.items():
        parts = forms[form].str.extract(r"^(?P<given>\S+) (?P<surname>\S+)$").assign(group=group)
        found.append(parts[(people["source"] != "Grantees") | (group == PINYIN)])
    return pd.concat(found).join(people["gender"]).dropna().assign(count=1)

"""Names to train on, made of the pool's given names and surnames, and typed as users type them."""

import random

import numpy as np
import pandas as pd
from faker import Faker

from namebook.cleaning.chinese_titles import HAN_TITLES
from namebook.datasets.gender_pool import HAN, INFLECTING, PINYIN, WADE_GILES, without_held_out
from namebook.datasets.korean_spellings import romanised
from namebook.datasets.name_lists import JAPANESE, KOREAN
from namebook.datasets.non_names import non_names

# Each source's share of the names, and the power of a name's count that sets how often it is drawn.
SOURCES = {
    "Registers": (0.35, 0.35),
    "People": (0.31, 0.7),
    "As found": (0.035, 1.0),
    "Wikidata": (0.07, 1.0),
    "Faker": (0.035, 1.0),
    "Chinese": (0.07, 0.8),
    "Japanese": (0.04, 0.6),
    "Korean births": (0.03, 0.35),
    "Korean adults": (0.02, 1.0),
    "Respelt": (0.02, 0.75),
}
NON_NAMES, CONTESTED = 0.02, 0.05
# Of a given name g, a surname s and any initial. The shares are our guess at what users bring.
FORMS = {
    "{g} {s}": 0.62,
    "{g}": 0.18,
    "{s}, {g}": 0.11,
    "{g} j.": 0.003,
    "{g} {s} j.": 0.001,
    "j. {g} {s}": 0.004,
    "dr {g}": 0.001,
    "j. {s}": 0.035,
    "{s} j": 0.022,
    "{s}, j.": 0.012,
    "dr {s}": 0.012,
}
SURNAME_FIRST = dict.fromkeys(["CN", "KP", "KR", "TW", "VN", PINYIN, WADE_GILES], 0.45)
SURNAME_FIRST |= {"CYRILLIC": 0.4, "HK": 0.4, "HU": 0.25, "JP": 0.2}
USUALLY_TURNED, MIGRANTS, MIDDLE_NAMES, WITH_FATHER = 0.06, 0.07, 0.14, 0.2
TWO_SURNAMES, GIVEN_AS_SURNAME = 0.04, 0.04
CHINESE = ["CN", "TW", HAN, PINYIN, WADE_GILES]
UNSPACED = [HAN, JAPANESE, KOREAN]
FATHERS = dict.fromkeys(["BY", "KZ", "RU", "UA"], ("ovna evna", "ovich evich"))
FATHERS["CYRILLIC"] = ("овна евна івна", "ович евич")


def made_up_people(pool: pd.DataFrame, size: int, seed: int = 0) -> pd.DataFrame:
    """About `size` shuffled rows: `name`, `gender`, `group`, `has_given` and `is_chinese`.

    A country or script has about as many women as men. What is no name has no gender.
    """
    rng = np.random.default_rng(seed)
    people, contested = _drawn(pool, size, rng), _contested(pool, round(CONTESTED * size), rng)
    # Those names are shown alone more often too, and then as all the sources have them.
    alone = people[people["name"].isin(contested["name"].unique())].assign(has_given=True)
    people = pd.concat([people, contested])
    as_found = people[people["source"] == "As found"].assign(has_given=True)
    people = people[people["source"] != "As found"].reset_index(drop=True)
    typed = _typed(_romanised(_with_further_words(people, pool, rng), rng), rng)
    rows = pd.concat([typed, as_found, alone, _junk(pool, round(NON_NAMES * size))])
    rows["is_chinese"] = rows["group"].isin(CHINESE)
    rows = rows[["name", "gender", "group", "has_given", "is_chinese"]]
    return without_held_out(rows.sample(frac=1, random_state=seed))


def _drawn(pool: pd.DataFrame, size: int, rng: np.random.Generator) -> pd.DataFrame:
    rows = pool[pool["given"].notna() | (pool["source"] == "As found")]
    rows = rows.assign(name=rows["given"].fillna(rows["name"]), women=rows["gender"] == "F")
    rows["women"] *= rows["count"]
    totals = rows.groupby(["source", "group"])[["women", "count"]].transform("sum")
    # A country with a handful of women should not have them drawn hundreds of times.
    women = (totals["women"] + 10) / (totals["count"] + 30)
    share, power = (rows["source"].map(each) for _, each in pd.DataFrame(SOURCES).iterrows())
    bearers = rows.groupby(["source", "group", "name"])["count"].transform("sum")
    weight = rows["count"] * bearers ** (power - 1) / women.where(rows["gender"] == "F", 1 - women)
    weight *= totals["count"].where(rows["source"] == "People", 1) ** -0.25  # evens countries
    expected = size * share * weight / weight.groupby(rows["source"]).transform("sum")
    times = (expected + rng.random(len(rows))).astype(int)
    return rows[["source", "group", "name", "gender"]].take(np.repeat(np.arange(len(rows)), times))


def _contested(pool: pd.DataFrame, size: int, rng: np.random.Generator) -> pd.DataFrame:
    """More people whose given name is men's in one country and women's in another.

    Few names are like that, and the network would otherwise not learn to ask the surname.
    """
    people = pool[(pool["source"] == "People") & ~pool["group"].isin(SURNAME_FIRST)]
    people = people.assign(name=people["given"], is_woman=people["gender"] == "F")
    cells = people.groupby(["name", "group"])["is_woman"].agg(["mean", "size"]).query("size >= 3")
    shares, sizes = cells["mean"].groupby("name"), cells["size"].groupby("name").sum()
    is_contested = (shares.max() - shares.min() >= 0.7) & (sizes >= 15)
    people = people[people["name"].isin(sizes.index[is_contested])]
    # The rarer gender gets more than its share, as it is the one that needs the surname.
    odds = people.groupby(["name", "gender"])["name"].transform("size") ** -0.4
    drawn = people.sample(size, replace=True, weights=odds, random_state=rng)
    return drawn[["group", "name", "gender"]].assign(source="Contested")


def _with_further_words(
    people: pd.DataFrame, pool: pd.DataFrame, rng: np.random.Generator
) -> pd.DataFrame:
    """Adds a `surname` of the same group or a migrant's, and at times a middle name."""

    def chance(share: float) -> np.ndarray:
        return rng.random(len(people)) < share

    surnames = pool[pool["surname"].notna()].reset_index(drop=True)
    group, gender = people["group"], people["gender"]
    in_latin = np.flatnonzero(surnames["group"].str.len() == 2)
    abroad = surnames["group"].take(rng.choice(in_latin, len(people))).set_axis(people.index)
    is_migrant = (group.str.len() == 2) & ~group.isin(CHINESE) & chance(MIGRANTS)
    is_migrant &= people["source"] != "Contested"
    home = group.mask(is_migrant | ~group.isin(surnames["group"].unique()), abroad)
    surname = _surnames(home, gender, surnames, rng)
    may_grow = ~group.isin([*SURNAME_FIRST, *UNSPACED]) | group.isin(["CYRILLIC", "HU"])
    borrowed = people["name"].take(_another([group], rng)).set_axis(people.index)
    may_borrow = may_grow & ~group.isin(INFLECTING.split()) & ~borrowed.str.contains(" ")
    surname = surname.mask(may_borrow & chance(GIVEN_AS_SURNAME), borrowed)  # as in Pietro Ruta
    second = surname.take(_another([home, gender], rng)).set_axis(people.index)
    surname = surname.mask(may_grow & chance(TWO_SURNAMES), surname + _gaps(second, rng))

    given = people["name"]
    middle = given.take(_another([people["source"], group, gender], rng)).set_axis(people.index)
    is_short = may_grow & ~given.str.contains(" ")
    given = given.mask(is_short & chance(MIDDLE_NAMES), given + _gaps(middle, rng))
    has_father = is_short & chance(WITH_FATHER)
    for place, endings in FATHERS.items():
        fathers = people["name"][(group == place) & (gender == "M")].to_numpy(str)
        for label, ways in zip("FM", endings, strict=True):
            rows = people.index[has_father & (group == place) & (gender == label)]
            added = np.char.add(rng.choice(fathers, len(rows)), rng.choice(ways.split(), len(rows)))
            given[rows] = people["name"][rows] + " " + added
    return people.assign(given=given, surname=surname)


def _surnames(
    homes: pd.Series, genders: pd.Series, surnames: pd.DataFrame, rng: np.random.Generator
) -> pd.Series:
    found, of_home = np.zeros(len(homes), int), surnames.groupby("group").indices
    for (home, gender), rows in homes.groupby([homes, genders]).indices.items():
        own = surnames.iloc[of_home[home]]
        odds = own["count"] * (~own["is_inflected"] | (own["gender"] == gender)) + 1e-9
        found[rows] = rng.choice(own.index, len(rows), p=odds / odds.sum())
    return surnames["surname"].take(found).set_axis(homes.index)


def _another(alike: list[pd.Series], rng: np.random.Generator) -> np.ndarray:
    """For each row, one at random of those with the same values."""
    found = np.zeros(len(alike[0]), int)
    for rows in alike[0].groupby(alike).indices.values():
        found[rows] = rng.permutation(rows)
    return found


def _gaps(words: pd.Series, rng: np.random.Generator) -> pd.Series:
    return (" " + words).where(rng.random(len(words)) < 0.8, "-" + words)


def _romanised(people: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """Most Korean names go into Latin letters, and the syllables of Wade-Giles are joined anew."""
    people, chance, speller = people.copy(), rng.random(len(people)), random.Random(0)
    is_korean = (people["group"] == KOREAN) & (chance < 0.75)
    is_korean &= people["source"] != "Wikidata"  # whose names in Hangul are mostly foreign
    for part in ("given", "surname"):
        people.loc[is_korean, part] = [romanised(n, speller) for n in people[part][is_korean]]
    people.loc[is_korean, "group"] = "KR"
    for gap, is_drawn in {" ": chance < 0.2, "": chance > 0.85}.items():
        rows = people["group"].isin([WADE_GILES, "CN"]) & is_drawn
        people.loc[rows, "given"] = people["given"][rows].str.replace("-", gap)
    return people


def _typed(people: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    form = pd.Series(rng.choice(list(FORMS), len(people), p=list(FORMS.values())), dtype="str")
    form[(people["source"] == "Contested") & (form != "{s}, {g}")] = "{g} {s}"
    chance, is_plain = rng.random(len(people)), form == "{g} {s}"
    is_turned = chance < people["group"].map(SURNAME_FIRST).fillna(USUALLY_TURNED)
    form[is_plain & is_turned] = "{s} {g}"
    is_unspaced = people["group"].isin(UNSPACED) & (form != "{g}")
    form[is_unspaced] = np.where(chance[is_unspaced] < 0.75, "{s}{g}", "{s} {g}")
    is_titled = (people["group"] == HAN) & (chance > 0.94)
    form[is_titled] = rng.choice(["{s}{t}", "{s}{g}{t}"], is_titled.sum())
    titles = rng.choice(np.array(HAN_TITLES, object), len(people))
    columns = (each.tolist() for each in (form, people["given"], people["surname"], titles))
    names = [each.format(g=g, s=s, t=t) for each, g, s, t in zip(*columns, strict=True)]
    return people.assign(name=names, has_given=form.str.contains("{g}", regex=False))


def _junk(pool: pd.DataFrame, size: int) -> pd.DataFrame:
    """Phrases, and in Chinese characters places and firms, which the Chinese predictor knows."""
    words = " ".join(pool["name"][pool["source"] == "People"]).split()
    fake = Faker("zh_CN")
    fake.seed_instance(0)
    kinds = [fake.company, fake.city, fake.job, fake.word, lambda: fake.word() + fake.word()]
    in_han = [kind() for kind in kinds for _ in range(size // 50)]
    parts = [pd.DataFrame({"name": non_names(size, words)})]
    parts += [pd.DataFrame({"name": in_han, "group": HAN})]
    return pd.concat(parts).assign(has_given=True)

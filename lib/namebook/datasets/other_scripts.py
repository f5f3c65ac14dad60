"""Made-up names in other scripts than Latin, to train on. No score is ever measured on them."""

import random
import re
import tomllib
from collections.abc import Callable, Iterator
from importlib.resources import files

import pandas as pd
from opencc import OpenCC

from namebook.cleaning.person_letters import FIRST_OTHER_SCRIPT, script_of
from namebook.datasets.people import grantees
from namebook.datasets.surnames import population_surnames

RESPELT_SHARE, FEWEST = 0.15, 400  # of a country's names
RANDOM_NAMES, HAN_NAMES = 1_200, 4_000
# These also write a name as in a register, with the father's name last.
PATRONYMICS = {"russian": ("ович", "овна"), "ukrainian": ("ович", "івна")}

Row = tuple[str, str, bool]


def in_other_scripts(people: pd.DataFrame) -> pd.DataFrame:
    """`name`, `country` and `is_surname_first`, for the countries of `people`."""
    text = files(__package__).joinpath("other_scripts.toml").read_text(encoding="utf-8")
    tables, rng = tomllib.loads(text), random.Random(0)
    rows = [
        *_respelt(people, tables["respelt"], rng),
        *_random(tables["random"], rng),
        *_in_characters(tables["japanese"], rng),
    ]
    made_up = pd.DataFrame(rows, columns=["name", "country", "is_surname_first"])
    return made_up[made_up["country"].isin(people["country"].unique())]


def speller(tables: dict, language: str | None, rng: random.Random) -> Callable[[str], str]:
    rules = []
    while language:
        rules += [rule.rpartition(":")[::2] for rule in tables[language]["rules"].split()]
        language = tables[language].get("like")
    patterns = [(re.compile(pattern), spellings.split(",")) for pattern, spellings in rules]

    def spelt(name: str) -> str:
        letters, at = [], 0
        while at < len(name):
            fits = ((found, ways) for each, ways in patterns if (found := each.match(name, at)))
            found, ways = next(fits, (None, [name[at] * (name[at] in " -")]))
            letters.append(rng.choice(ways))
            at = found.end() if found else at + 1
        return "".join(letters)

    return spelt


def _respelt(people: pd.DataFrame, tables: dict, rng: random.Random) -> Iterator[Row]:
    names_of = people.groupby("country")["read"].agg(list)
    for language, table in tables.items():
        spelt = speller(tables, language, rng)
        for country in names_of.index.intersection(table["countries"].split()):
            names = names_of[country]
            for name in rng.choices(names, k=max(FEWEST, round(RESPELT_SHARE * len(names)))):
                given, _, surname = spelt(name).rpartition(" ")
                if language in PATRONYMICS and rng.random() < 0.2:
                    father = spelt(rng.choice(names).split()[0]) + rng.choice(PATRONYMICS[language])
                    yield f"{surname} {given} {father}", country, True
                else:
                    yield f"{given} {surname}", country, False


def _random(scripts: dict[str, str], rng: random.Random) -> Iterator[Row]:
    letters = pd.Series(map(chr, range(FIRST_OTHER_SCRIPT, 0x3100)))
    letters_of = letters.groupby(letters.map(script_of)).agg(list)
    for script, countries in scripts.items():
        for _ in range(RANDOM_NAMES):
            words = ("".join(rng.choices(letters_of[script], k=rng.randint(3, 7))) for _ in "ab")
            yield " ".join(words), rng.choice(countries.split()), False


def _in_characters(japanese: dict[str, str], rng: random.Random) -> Iterator[Row]:
    """Mostly with no space, as they are written, and some as the surname alone."""
    surnames, given = population_surnames(), grantees()["given"].tolist()
    traditional = OpenCC("s2t").convert

    def chinese() -> tuple[str, str]:
        return rng.choices(surnames.index, surnames.to_numpy())[0], rng.choice(given)

    def of_japan() -> tuple[str, str]:
        first, last, *given = (rng.choice(characters) for characters in japanese.values())
        return first + last, "".join(given[: rng.choice([1, 2, 2, 2])])

    for country, share in {"CN": 2, "TW": 0.5, "HK": 0.15, "JP": 1.5}.items():
        for _ in range(round(share * HAN_NAMES)):
            surname, rest = of_japan() if country == "JP" else chinese()
            name = surname + rng.choices([rest, f" {rest}", ""], [7, 2, 1])[0]
            yield traditional(name) if country in ("TW", "HK") else name, country, True

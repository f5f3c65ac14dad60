"""The sources of the Chinese-gender predictor, pooled and cleaned."""

from functools import cache

import pandas as pd
from pypinyin import lazy_pinyin

from namebook.cleaning.chinese_units import UnitReader, fold
from namebook.datasets.chinese import chinese_names
from namebook.datasets.chinese_spellings import wade_giles
from namebook.datasets.people import candidates, grantees, taiwanese
from namebook.datasets.released import released_counts
from namebook.datasets.surnames import population_surnames, redraw_surnames, surname_readings
from namebook.text import Names, as_list, spell

PEOPLE = ["Grantees", "Taiwan"]


def pooled_names() -> pd.DataFrame:
    """`source`, `gender`, `born`, and the given name as `written`, simplified and in pinyin."""
    sources = {"Grantees": grantees(), "Taiwan": taiwanese(), "name2gender": chinese_names()}
    rows = pd.concat(sources, names=["source"]).reset_index("source").reset_index(drop=True)
    return _in_each_script(rows[["source", "gender", "born", "given"]])


def candidate_names() -> pd.DataFrame:
    """Taiwan's candidates, with the columns of `pooled_names` and their `surname` as written."""
    return _in_each_script(candidates().assign(source="Candidates"))


def _in_each_script(rows: pd.DataFrame) -> pd.DataFrame:
    given = simplified(rows["given"])
    return rows.assign(written=rows["given"], given=given, pinyin=romanised(given))


def in_each_form(people: pd.DataFrame) -> pd.DataFrame:
    """The names as users might type them. One that has no `surname` draws a realistic one."""
    surname = people["surname"].fillna(redraw_surnames(people, population_surnames())["surname"])
    plain = pd.Series(simplified(surname), people.index)
    usual = pd.Series(romanised(plain), people.index)
    spoken = pd.Series(simplified(plain.map(surname_readings()).fillna(usual)), people.index)
    respelt = {
        c: wade_giles(romanised([c])[0].replace("v", "u")) for c in set("".join(people["given"]))
    }
    given = people["given"].map(lambda name: "-".join(map(respelt.__getitem__, name)))
    last = spoken.map(lambda words: "".join(map(wade_giles, words.split())))
    spoken = spoken.str.replace(" ", "")
    forms = {
        "Given name": people["written"],
        "Full name": surname + people["written"],
        "Pinyin, given name": people["pinyin"],
        "Pinyin, surname first": spoken + " " + people["pinyin"],
        "Pinyin, surname last": people["pinyin"] + " " + spoken,
        "Wade–Giles": (given + " " + last).str.replace("'", ""),  # as passports have it
    }
    return pd.DataFrame(forms)


def simplified(names: Names) -> list[str]:
    return fold(spell(names)).tolist()


def romanised(names: Names) -> list[str]:
    """Pinyin as people write a given name: one word, no tones, each character's usual reading."""
    names = as_list(names)
    readings = {ord(c): lazy_pinyin(c, errors=lambda _: "?")[0] for c in set("".join(names))}
    return [name.translate(readings) for name in names]


@cache
def syllables() -> list[str]:
    """The usual readings of the characters of names, and those of surnames, with ü as u."""
    readings = romanised(released_counts().index) + surname_readings().tolist()
    spoken = set(" ".join(simplified(readings)).replace("v", "u").split())
    return sorted(word for word in spoken if word.isalpha() and set(word) & set("aeiou"))


def as_units(names: Names) -> list[str]:
    """Given names as the predictor reads them. One that it can't read is empty."""
    return UnitReader(syllables())(spell(names)).names.tolist()

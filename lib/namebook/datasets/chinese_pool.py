"""The three sources of the Chinese-gender predictor, pooled and cleaned."""

from functools import cache

import pandas as pd
from pypinyin import lazy_pinyin

from namebook.cleaning.chinese_units import UnitReader, fold
from namebook.datasets.chinese import chinese_names
from namebook.datasets.people import grantees, taiwanese
from namebook.datasets.released import released_counts
from namebook.datasets.surnames import surname_readings
from namebook.text import Names, as_list, spell

PEOPLE = ["Grantees", "Taiwan"]


def pooled_names() -> pd.DataFrame:
    """`source`, `gender`, `born`, and the given name as `written`, simplified and in pinyin."""
    sources = {"Grantees": grantees(), "Taiwan": taiwanese(), "name2gender": chinese_names()}
    rows = pd.concat(sources, names=["source"]).reset_index("source").reset_index(drop=True)
    rows = rows[["source", "gender", "born"]].assign(written=rows["given"])
    rows["given"] = simplified(rows["written"])
    rows["pinyin"] = romanised(rows["given"])
    return rows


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

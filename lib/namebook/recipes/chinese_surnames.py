"""The tables of the predictor's `SurnameFinder`, for characters and for Latin letters."""

from collections import Counter

import numpy as np
import pandas as pd

from namebook.cleaning.chinese_units import APOSTROPHE, FIRST_SYLLABLE, UnitReader
from namebook.datasets.chinese_pool import as_units, romanised, simplified, syllables
from namebook.datasets.chinese_spellings import USUAL_SPELLINGS, wade_giles
from namebook.datasets.released import released_counts
from namebook.datasets.surnames import surname_readings
from namebook.predictors.chinese_surnames import FIRST, LATER, LONGEST, SURNAME, WHOLE, pair_key
from namebook.predictors.weights_file import Weights
from namebook.text import Names, spell

# The dictionary also lists curiosities such as 朱文, so the well-known compounds get extra weight.
WELL_KNOWN = "欧阳 司马 司徒 上官 诸葛 皇甫 东方 慕容 令狐 夏侯 尉迟 南宫 公孙 宇文 申屠 端木"
LISTED_SHARE, WELL_KNOWN_SHARE = 0.01, 2e-4
BORROWED = 0.05  # from the other roles: a unit met only in pairs may yet stand alone. Assumed.
RESPELT_SHARE = 0.05  # of a surname's bearers write it in each other way. Assumed.
STILL_PINYIN = 0.3  # the odds that Jun is pinyin in Jun Lee, and not Wade-Giles for run. Assumed.


def surname_weights(given_names: Names, surname_shares: pd.Series) -> Weights:
    """Count given names, by their units. Every surname in the study's dictionary stays possible."""
    scripts = [pd.Series(as_units(names)) for names in (given_names, romanised(given_names))]
    given = pd.concat(scripts)
    given = given[given != ""]
    surnames = _with_listed(surname_shares)
    spellings = _spellings(scripts[1], _by_units(surnames, {}))
    surnames = _by_units(surnames, spellings)
    singles, compounds = (surnames[surnames.index.str.len() == size] for size in (1, 2))
    lengths = given.str.len()
    known = "".join([*given.unique(), *surnames.index, *as_units(released_counts().index)])
    units = pd.Index(sorted(set(known)))

    roles = {
        WHOLE: given[lengths == 1],
        FIRST: given[lengths > 1].str[0],
        LATER: given[lengths > 1].str[1:].map(list).explode(),
    }
    odds = np.empty((4, len(units) + 1))  # the last column is for unknown units
    unlisted = singles.min() / 100
    odds[SURNAME] = [*singles.reindex(units, fill_value=unlisted), unlisted]
    seen = {role: each.value_counts().reindex(units, fill_value=0) for role, each in roles.items()}
    anywhere = pd.DataFrame(seen).sum(axis="columns")
    for role, own in seen.items():
        counts = np.append(own + BORROWED * own.sum() * anywhere / anywhere.sum(), 0) + 0.5
        odds[role] = counts / (counts.sum() / len(scripts))

    length_counts = np.bincount(lengths.clip(upper=LONGEST), minlength=LONGEST + 1) + 1
    pairs = spell(compounds.index)
    return {
        "syllables": np.array(syllables()),
        "spellings": np.array([" ".join(pair) for pair in sorted(spellings.items())]),
        "units": spell(units).points,
        "unit_odds": np.log(odds, dtype=np.float32),
        "length_odds": np.log(length_counts / length_counts.sum(), dtype=np.float32),
        "compounds": pair_key(pairs.point_at(0), pairs.point_at(1)),
        "compound_odds": np.log(compounds.to_numpy(), dtype=np.float32),
    }


def _with_listed(shares: pd.Series) -> pd.Series:
    listed = surname_readings().index
    parts = [
        shares * (1 - LISTED_SHARE),
        pd.Series(LISTED_SHARE / len(listed), listed),
        pd.Series(WELL_KNOWN_SHARE, WELL_KNOWN.split()),
    ]
    every = pd.concat(parts)
    return every.groupby(simplified(every.index)).sum()


def _by_units(shares: pd.Series, spellings: dict[str, str]) -> pd.Series:
    """The surnames' shares in characters, in pinyin and in other spellings, in order of units."""
    spoken = _spoken(shares.index)
    respelt = [" ".join(map(wade_giles, each.split())).replace("'", "") for each in spoken]
    usual, written = zip(*USUAL_SPELLINGS, strict=True)
    read = UnitReader(syllables(), spellings.items())
    units = read(spell([*shares.index, *spoken, *respelt, *written])).names.tolist()
    rarer = RESPELT_SHARE * pd.concat([shares, shares.reindex(usual, fill_value=0)])
    return pd.concat([shares, shares, rarer]).groupby(units).sum().drop("", errors="ignore")


def _spoken(surnames: Names) -> list[str]:
    readings = surname_readings().reindex(surnames).fillna("")
    return simplified(readings)


def _spellings(given: pd.Series, surnames: pd.Series) -> dict[str, str]:
    """Each other spelling's syllable. Where jing and qing share one, it is the commoner."""
    counts, claims = Counter("".join(given)), []
    for unit, syllable in enumerate(syllables(), FIRST_SYLLABLE):
        share = counts[chr(unit)] / len(given) + surnames.get(chr(unit), 0)
        spelling = wade_giles(syllable)
        claims += [(share, spelling.replace("'", mark), syllable) for mark in (chr(APOSTROPHE), "")]
        claims.append((share * STILL_PINYIN, syllable, syllable))
    in_wade_giles = {spelling for _, spelling, syllable in claims if spelling != syllable}
    in_wade_giles |= {wade_giles(syllable) for syllable in syllables()}
    found = {spelling: each for _, spelling, each in sorted(claims) if spelling in in_wade_giles}
    usual, spelt = zip(*USUAL_SPELLINGS, strict=True)
    pairs = zip(spelt, _spoken(usual), strict=True)
    return {spelling: each for spelling, each in pairs if spelling not in syllables()} | found

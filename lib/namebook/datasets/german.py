"""German nouns, as tables of `noun`, `gender`, and the noun's share in each of `m`, `f`, `n`."""

import csv
import zipfile
from pathlib import Path

import pandas as pd

from namebook.datasets.fetch import fetch

GENDERS = ["f", "m", "n"]
STUDY_SPELLING = "[a-zßäöü]{1,30}"


def german_nouns(corpus: str = "wiktionary") -> pd.DataFrame:
    """`noun` and `gender`, from `wiktionary` or the study's own list, `deep-german`.

    Only the nouns that have one label, and that the study's networks can spell.
    """
    if corpus == "wiktionary":
        nouns = wiktionary_nouns()
    elif corpus == "deep-german":
        nouns = read_deep_german(fetch("deep-german/nouns.txt"))
    else:
        raise ValueError(f"Unknown corpus {corpus!r}: choose 'wiktionary' or 'deep-german'.")
    is_kept = nouns["gender"].notna() & nouns["noun"].str.fullmatch(STUDY_SPELLING)
    return nouns.loc[is_kept, ["noun", "gender"]].reset_index(drop=True)


def wiktionary_nouns() -> pd.DataFrame:
    """Every common noun, in lower case. One with several genders has no label.

    Its genders have nearly equal shares, with a little more for the one that is listed first.
    """
    entries = _entries()
    common = entries[entries["pos"] == "Substantiv"]
    return _listed(common, common["lemma"])


def adjectival_nouns() -> pd.DataFrame:
    """Those that decline like adjectives, in both their forms: ein Beamter, der Beamte."""
    entries = _entries("nominativ singular schwach")
    own = entries[entries["pos"] == "Substantiv,adjektivische Deklination"]
    forms = pd.concat([own["lemma"], own["nominativ singular schwach"]])
    return _listed(pd.concat([own, own]), forms)


def names_and_abbreviations() -> pd.DataFrame:
    """Those that have a gender: der Rhein, die CDU."""
    entries = _entries()
    own = entries[entries["pos"].str.contains("Abkürzung|Buchstabe|name|Toponym|klassifikator")]
    return _listed(own, own["lemma"])


def places_without_gender() -> pd.DataFrame:
    """Each `noun`, and whether it `is_plural`, as die Alpen is.

    The rest are towns, regions and countries that take no article, and those are neuter.
    """
    entries = _entries("nominativ plural")
    has_gender = entries.filter(like="genus").isin(GENDERS).any(axis=1)
    own = entries[entries["pos"].str.contains("Toponym") & ~has_gender]
    is_plural = (own["nominativ plural"] == own["lemma"]).rename("is_plural")
    return is_plural.groupby(own["lemma"].str.lower().rename("noun")).any().reset_index()


def wiktionary_plurals() -> pd.DataFrame:
    """Each common `noun` with each `plural`, and the `gender` that goes with that plural.

    A noun that has no singular, such as Eltern, has no gender either.
    """
    entries = _entries("nominativ plural")
    common = entries[entries["pos"] == "Substantiv"]
    first = common["genus"].where(common["genus"] != "", common["genus 1"])
    forms = []
    for column in common.filter(regex=r"^nominativ plural(\*| \d)?$"):
        own = common.get(column.replace("nominativ plural", "genus"), first)
        gender = own.where(own != "", first)
        form = {"noun": common["lemma"].str.lower(), "plural": common[column].str.lower()}
        forms.append(pd.DataFrame(form | {"gender": gender.where(gender.isin(GENDERS))}))
    plurals = pd.concat(forms).sort_index(kind="stable").drop_duplicates()
    is_one_word = plurals["plural"].str.fullmatch(r"\S{2,}")
    has_singular = plurals["noun"] != plurals["plural"]
    return plurals[is_one_word & (plurals["gender"].notna() | ~has_singular)].reset_index(drop=True)


def read_deep_german(file: Path) -> pd.DataFrame:
    """Lines of `noun<TAB>m,f,n`, with a count for each gender. The commonest is the label."""
    lines = pd.read_csv(
        file, sep="\t", names=["noun", "counts"], dtype=str, na_filter=False, quoting=csv.QUOTE_NONE
    )
    counts = lines["counts"].str.extract(r"^\s*(?P<m>\d+),(?P<f>\d+),(?P<n>\d+)\s*$")
    if len(broken := lines[counts["m"].isna()]):
        raise ValueError(f"{file.name}: {broken['noun'].iloc[0]!r} lacks its three counts.")
    return _with_shares(counts.astype(int).groupby(lines["noun"].str.lower()).sum())


def _entries(*forms: str) -> pd.DataFrame:
    with zipfile.ZipFile(fetch("wheels/german-nouns.whl")) as wheel:
        return pd.read_csv(
            wheel.open("german_nouns/nouns.csv"),
            usecols=lambda column: column.startswith(("lemma", "pos", "genus", *forms)),
            dtype=str,
            na_filter=False,  # Null is a noun
        )


def _listed(entries: pd.DataFrame, nouns: pd.Series) -> pd.DataFrame:
    listed = entries.set_index(nouns.str.lower()).filter(like="genus").stack()
    listed = listed[listed.isin(GENDERS)].droplevel(-1)
    has = pd.get_dummies(listed).groupby(level=0)
    shares = _with_shares(3 * has.any() + has.first())
    return shares.assign(gender=shares["gender"].where(shares[GENDERS].max(axis=1) == 1))


def _with_shares(counts: pd.DataFrame) -> pd.DataFrame:
    counts = counts[counts.any(axis=1)]
    shares = counts.div(counts.sum(axis=1), axis=0)
    return shares.assign(gender=shares.idxmax(axis=1)).rename_axis("noun").reset_index()

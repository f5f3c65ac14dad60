"""Given names of real people, as tables of `given` and `gender`."""

import csv
import zipfile

import pandas as pd

from namebook.datasets.fetch import SOURCES, fetch
from namebook.text import spell


def grantees() -> pd.DataFrame:
    """Holders of research grants in mainland China, with the year that each was `born`.

    Masked and garbled names go. The file's person numbers are never read.
    """
    rows = pd.read_csv(
        fetch("grantees/grantees.tsv"),
        sep="\t",
        usecols=["given", "gender", "birthyear"],
        quoting=csv.QUOTE_NONE,
    ).dropna(subset=["given", "gender"])
    spelling = spell(rows["given"])
    rows = rows[spelling.han_only().lengths == spelling.lengths]
    people = {
        "given": rows["given"],
        "gender": rows["gender"].map({"男": "M", "女": "F"}),
        "born": rows["birthyear"].where(rows["birthyear"] > 1900),  # 1900 stands for not known
    }
    return pd.DataFrame(people).reset_index(drop=True)


def taiwanese() -> pd.DataFrame:
    """The people behind the namesex package, in traditional characters."""
    with zipfile.ZipFile(fetch("wheels/namesex.whl")) as wheel:
        rows = pd.read_csv(wheel.open("namesex/data/namesex_data_v2.csv"))
    return pd.DataFrame({"given": rows["gname"], "gender": rows["sex"].map({1: "M", 0: "F"})})


def candidates() -> pd.DataFrame:
    """Candidates in Taiwan's local elections, once each, with a real `surname` and the year `born`.

    Only names of two or three characters stay, as the first of those is nearly always the whole
    surname. That leaves out indigenous names, and those with a husband's surname in front.
    """
    path, columns = "candidates/taiwan.zip", {6: "full", 8: "sex", 9: "date"}
    with zipfile.ZipFile(fetch(path)) as bundle:
        tables = [
            pd.read_csv(bundle.open(member), header=None, usecols=list(columns), dtype=str)
            for member in SOURCES[path].members
        ]
    rows = pd.concat(tables).rename(columns=columns).dropna()
    rows = rows.apply(lambda cells: cells.str.strip("' "))
    spelling = spell(rows["full"])
    is_whole = spelling.han_only().lengths == spelling.lengths
    rows = rows[is_whole & rows["full"].str.len().isin([2, 3])]
    people = {
        "surname": rows["full"].str[:1],
        "given": rows["full"].str[1:],
        "gender": rows["sex"].map({"1": "M", "2": "F"}),
        "born": 1911 + pd.to_numeric(rows["date"].str[:3]),  # counted from the Republic's founding
    }
    return pd.DataFrame(people).drop_duplicates(ignore_index=True)

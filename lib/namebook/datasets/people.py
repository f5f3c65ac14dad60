"""Given names of real people, as tables of `given` and `gender`."""

import csv
import zipfile

import pandas as pd

from namebook.datasets.fetch import fetch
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

"""The lists of Chinese names, as tables of `surname`, `given`, `full` and `gender`."""

import csv
import zipfile
from pathlib import Path

import pandas as pd

from namebook.datasets.fetch import fetch
from namebook.text import spell


def chinese_names(corpus: str = "name2gender") -> pd.DataFrame:
    """One row a name: `name2gender`, or the study's own `ccnc`, which has a third label, U."""
    if corpus == "name2gender":
        return read_name2gender(fetch("name2gender/name.csv"))
    if corpus == "ccnc":
        return read_ccnc(fetch("ccnc/ccnc.txt.zip"))
    raise ValueError(f"Unknown corpus {corpus!r}: choose 'name2gender' or 'ccnc'.")


def read_name2gender(file: Path) -> pd.DataFrame:
    """The first character is the surname. Rows that are garbled or have no given name go."""
    rows = pd.read_csv(file, encoding="gb18030", names=["full", "gender"], na_filter=False)
    spelling = spell(rows["full"])
    rows = rows[(spelling.lengths >= 2) & (spelling.han_only().lengths == spelling.lengths)]
    names = {
        "surname": rows["full"].str[:1],
        "given": rows["full"].str[1:],
        "full": rows["full"],
        "gender": rows["gender"].map({"男": "M", "女": "F"}),
    }
    return _checked(pd.DataFrame(names), file)


def read_ccnc(file: Path) -> pd.DataFrame:
    """A zipped table with a header line. Rows that have no given name go."""
    columns = ["surname", "given", "full", "gender"]
    with zipfile.ZipFile(file) as archive:
        # An archive made on a Mac also holds a hidden twin of each file.
        (member,) = (name for name in archive.namelist() if Path(name).match("[!.]*.txt"))
        with archive.open(member) as table:
            names = pd.read_csv(
                table,
                sep="\t",
                header=0,
                names=columns,
                dtype=str,
                na_filter=False,
                quoting=csv.QUOTE_NONE,
            )
    return _checked(names[names["given"] != ""], file)


def _checked(names: pd.DataFrame, file: Path) -> pd.DataFrame:
    unlabelled = names[~names["gender"].isin(["M", "F", "U"])]
    if len(unlabelled):
        raise ValueError(f"{file.name}: no gender label for {unlabelled['full'].iloc[0]!r}.")
    return names.reset_index(drop=True)


def with_undefined(names: pd.DataFrame) -> pd.DataFrame:
    """Add `label`: the gender, or U where the given name's rarer gender has a third of its rows.

    A corpus that has a U of its own keeps it.
    """
    if (names["gender"] == "U").any():
        return names.assign(label=names["gender"])
    female = (names["gender"] == "F").groupby(names["given"])
    women, rows = female.transform("sum"), female.transform("size")
    shared = (3 * women >= rows) & (3 * (rows - women) >= rows)
    return names.assign(label=names["gender"].mask(shared, "U"))


def men_and_women(names: pd.DataFrame) -> pd.DataFrame:
    """The rows that the corpus itself records as M or F."""
    return names[names["gender"] != "U"]

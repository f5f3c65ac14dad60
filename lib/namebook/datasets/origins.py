"""The two surname studies' lists, as tables of `surname` and `origin`."""

import unicodedata
from string import ascii_letters

import pandas as pd

from namebook.datasets.fetch import SOURCES, fetch

TUTORIAL_FILES = [path for path in SOURCES if path.startswith("pytorch-names/")]
TUTORIAL_LETTERS = ascii_letters + " .,;'"


def knn_surnames() -> pd.DataFrame:
    """The k-NN study's list: lower case, no accents, and no surname twice."""
    rows = pd.read_csv(fetch("surname-identifier/surnames.csv"), dtype=str, na_filter=False)
    return rows.rename(columns={"ethnicity": "origin"})


def tutorial_surnames() -> pd.DataFrame:
    """The PyTorch tutorial's list, repeats and all, cut down to its alphabet."""
    rows = [
        (in_tutorial_letters(line), file.stem)
        for file in map(fetch, TUTORIAL_FILES)
        for line in file.read_text(encoding="utf-8").strip().split("\n")
    ]
    return pd.DataFrame(rows, columns=["surname", "origin"])


def in_tutorial_letters(name: str) -> str:
    """Accents go, and so do whole letters such as ł and ß, as in the tutorial."""
    return "".join(sign for sign in unicodedata.normalize("NFD", name) if sign in TUTORIAL_LETTERS)

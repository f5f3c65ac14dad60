"""A user's names and labels, cleaned, with the rows that repeat a name and a label counted."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from namebook.cleaning.any_strings import read_strings, unaccented
from namebook.cleaning.cells import PLACEHOLDERS, is_placeholder, unescaped
from namebook.predictors.base import LONGEST_NAME
from namebook.predictors.columns import Inputs, one_column, spelt_batches
from namebook.text import spell

FEWEST_NAMES, MOST_LABELS = 20, 10_000


class Labelled(NamedTuple):
    """`rows` has each cleaned `name` with each `target`, a place in `classes`, and their `count`.

    Names that differ only in accents, spaces or punctuation have the same `group`.
    """

    rows: pd.DataFrame
    classes: np.ndarray
    notes: list[str]


def labelled(names: Inputs, labels: Iterable[Any]) -> Labelled:
    read, given = _read_names(names), _read_labels(labels)
    if len(read) != len(given):
        raise ValueError(f"There are {len(read):,} names but {len(given):,} labels.")
    has_name, has_label = read != "", given.notna()
    left_out = {"no usable name": ~has_name, "no label": has_name & ~has_label}
    notes = [f"Rows left out, with {why}: {n.sum():,}." for why, n in left_out.items() if n.any()]
    is_kept = has_name & has_label
    if not is_kept.any():
        raise ValueError("No row has both a name, as text, and a label.")
    targets, classes = pd.factorize(_of_one_type(given[is_kept]), sort=True)
    rows = pd.DataFrame({"name": read[is_kept], "target": targets}).value_counts(sort=False)
    rows = rows.sort_index().reset_index()
    rows["group"] = pd.factorize(_keys(rows["name"]), sort=True)[0]
    _check(rows, classes.tolist())
    return Labelled(rows, np.array(classes.tolist()), notes)


def _read_names(names: Inputs) -> pd.Series:
    read: list[str] = []
    for batch in spelt_batches(names):
        cleaned = np.array(read_strings(unescaped(batch)).tolist(), dtype=object)
        cleaned[is_placeholder(batch) | (batch.lengths > LONGEST_NAME)] = ""
        read += cleaned.tolist()
    return pd.Series(read, dtype=object)


def _read_labels(labels: Any) -> pd.Series:
    labels = one_column(labels)
    listed = labels.tolist() if hasattr(labels, "tolist") else list(labels)
    given = pd.Series([x.strip() if isinstance(x, str) else x for x in listed], dtype=object)
    return given.mask(given.isin(["", *PLACEHOLDERS[1:]]))  # NA may be Namibia


def _of_one_type(labels: pd.Series) -> pd.Series:
    return labels.map(str)


def _keys(names: pd.Series) -> pd.Series:
    plain = pd.Series(unaccented(spell(names)).tolist(), dtype=object)
    return plain.str.replace(r"[ '.,-]", "", regex=True)


def _check(rows: pd.DataFrame, classes: list) -> None:
    names = rows["group"].max() + 1
    if len(classes) == 1:
        raise ValueError(f"Every row has the label {classes[0]!r}: it takes two labels or more.")
    if names < FEWEST_NAMES:
        raise ValueError(f"It takes at least {FEWEST_NAMES} different names, not {names}.")
    if len(classes) > min(MOST_LABELS, len(rows) / 2):
        raise ValueError(
            f"There are {len(classes):,} labels for {names:,} names, too many to learn. "
            "Is that the right column?"
        )

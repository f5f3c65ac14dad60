"""A user's names and labels, cleaned, with the rows that repeat a name and a label counted."""

import unicodedata
from collections.abc import Iterable, Mapping, Set
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa

from namebook.cleaning import status
from namebook.cleaning.any_strings import (
    alphabet_of,
    alphabet_table,
    read_strings,
    statuses_of,
    unaccented,
)
from namebook.cleaning.cells import PLACEHOLDERS, is_placeholder, unescaped
from namebook.predictors.base import LONGEST_NAME
from namebook.predictors.columns import Inputs, one_column, spelt_batches
from namebook.predictors.trained import MOST_LABELS
from namebook.predictors.training_report import HEAVIEST
from namebook.text import Spelling, spell

FEWEST_NAMES, FEW = 20, 10
BLANKS = ["", *(mark for mark in PLACEHOLDERS if mark != "NA")]  # that is Namibia


class Labelled(NamedTuple):
    """`rows` has each cleaned `name` with each `target`, a place in `classes`, and their `count`.

    Names that differ only in accents, spaces or punctuation have the same `group`. The `weight` of
    a row in a score is its count, cut so that no name weighs more than `HEAVIEST`.
    """

    rows: pd.DataFrame
    classes: np.ndarray
    notes: list[str]


def labelled(names: Inputs, labels: Iterable[Any]) -> Labelled:
    try:
        read, given = _read_names(names), _read_labels(labels)
    except TypeError as error:  # the names are not one column
        raise ValueError(str(error)) from error
    if len(read) != len(given):
        raise ValueError(f"There are {len(read):,} names but {len(given):,} labels.")
    has_name, has_label = read != "", given.notna()
    if not (is_kept := has_name & has_label).any():
        raise ValueError("No row has both a name, as text, and a label.")
    targets, classes = pd.factorize(_of_one_type(given[is_kept]), sort=True)
    rows = pd.DataFrame({"name": read[is_kept], "target": targets}).value_counts(sort=False)
    rows = rows.sort_index().reset_index()
    rows["group"] = pd.factorize(_keys(rows["name"]), sort=True)[0]
    of_name = rows.groupby("group")["count"].transform("sum")
    rows["weight"] = rows["count"] * (HEAVIEST / of_name).clip(upper=1)
    _check(rows, classes.tolist())
    oddities = {
        "Rows left out for want of a name": (~has_name).sum(),
        "Rows left out for want of a label": (has_name & ~has_label).sum(),
        "Names with more than one label, which share their probability": (
            rows.groupby("group")["target"].nunique() > 1
        ).sum(),
        f"Labels with fewer than {FEW} names, too few to learn or to test well": (
            rows.groupby("target")["group"].nunique() < FEW
        ).sum(),
        "Labels that differ from another only in case, and are kept apart": (
            pd.Series([str(label).casefold() for label in classes]).duplicated().sum()
        ),
    }
    notes = [f"{what}: {count:,}." for what, count in oddities.items() if count]
    return Labelled(rows, np.array(classes.tolist()), notes)


def _read_names(names: Inputs) -> pd.Series:
    """As the predictor will read them, and blank where it would give no answer."""
    cleaned: list[str] = []
    for batch in spelt_batches(names):
        is_unusable = is_placeholder(batch) | (batch.lengths > LONGEST_NAME)
        cleaned += _blanked(read_strings(unescaped(batch)), is_unusable)
    read = spell(cleaned)
    statuses = statuses_of(read, alphabet_table(alphabet_of(read)))
    return pd.Series(_blanked(read, statuses != status.OK), dtype=object)


def _blanked(names: Spelling, is_blank: np.ndarray) -> list[str]:
    return np.where(is_blank, "", np.array(names.tolist(), object)).tolist()


def _read_labels(labels: Any) -> pd.Series:
    if getattr(labels, "ndim", 1) == 2 and labels.shape[1] == 1:
        labels = one_column(labels)
    if isinstance(labels, str | bytes | Mapping | Set) or not isinstance(labels, Iterable):
        raise ValueError("Expected a list or a column of labels, with one for each name.")
    if isinstance(labels, pa.Array | pa.ChunkedArray):
        labels = labels.to_pylist()
    listed = [label.item() if isinstance(label, np.generic) else label for label in labels]
    if getattr(labels, "ndim", 1) > 1 or not all(map(pd.api.types.is_scalar, listed)):
        raise ValueError("Expected one label for each name: text, a number, or True or False.")
    given = pd.Series([_tidy(x) if isinstance(x, str) else x for x in listed], dtype=object)
    return given.mask(given.isin(BLANKS))


def _tidy(label: str) -> str:
    return (
        unicodedata.normalize("NFC", label.replace("\0", " ").strip())
        .encode(errors="replace")
        .decode()
    )


def _of_one_type(labels: pd.Series) -> pd.Series:
    """Booleans and numbers stay as they are, and any other kind, or a mix, becomes text."""
    typed = labels.infer_objects()
    if typed.dtype.kind == "f" and ((typed % 1 == 0) & (typed.abs() < 2**53)).all():
        return typed.astype(np.int64)  # pandas makes floats of a column that has a blank
    return typed if typed.dtype.kind in "bif" else labels.map(str)


def _keys(names: pd.Series) -> pd.Series:
    plain = pd.Series(unaccented(spell(names)).tolist(), dtype=object)
    return plain.str.replace(r"[ '.,-]", "", regex=True)


def _check(rows: pd.DataFrame, classes: list) -> None:
    names = rows["group"].max() + 1
    if len(classes) == 1:
        raise ValueError(f"Every row has the label {classes[0]!r}: it takes two labels or more.")
    if names < FEWEST_NAMES:
        raise ValueError(f"It takes at least {FEWEST_NAMES} different names, not {names}.")
    if len(classes) > min(MOST_LABELS, len(rows.drop_duplicates(["group", "target"])) / 2):
        raise ValueError(
            f"There are {len(classes):,} labels for {names:,} names, too many to learn. "
            "Is that the right column?"
        )

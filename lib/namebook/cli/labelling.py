"""A table's names: to add a predictor's answers beside them, or to train a predictor on them."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

import namebook
from namebook.cleaning.cells import PLACEHOLDERS
from namebook.cli.header import DEFAULT_COLUMN, find_column
from namebook.cli.table import Batch, Column, FileError, Table, as_text, joined
from namebook.threads import in_threads

if TYPE_CHECKING:
    from namebook.predictors.base import Predictor
    from namebook.predictors.trained import Trained

PREFIX = "predicted_"
DECIMALS = 4
SURNAME = re.compile(r"\s*((sur|last|family)[ _-]?name|last|nachname|姓)\s*", re.IGNORECASE)

Label = Callable[[pa.Array], dict[str, pa.ChunkedArray | np.ndarray]]


def labelled(table: Table, name_columns: tuple[str, ...], label: Label) -> Table:
    """If a new column's name is taken, all the new ones get a prefix."""
    names_in = name_reader(table, name_columns)
    added = list(label(pa.array([], pa.string())))
    taken = {name.strip().casefold() for name in table.header}
    while taken.intersection(added):
        added = [PREFIX + name for name in added]
    if added[0] != "label":
        table.notes.add("The new columns start at {!r}, as a column's name was taken.", added[0])

    def with_answers(batch: Batch) -> Batch:
        answers = label(names_in(batch)).values()
        return [*batch, *(rounded(_whole(each)) for each in answers)]

    batches = in_threads(with_answers, table.batches)
    return replace(table, header=[*table.header, *added], batches=batches)


def has_details(model: "Predictor") -> bool:
    nobody = pa.array([], pa.string())
    return len(model.columns(nobody)) > len(model.columns(nobody, details=False))


def trained(table: Table, name_columns: tuple[str, ...], label_column: str) -> "Trained":
    names_in = name_reader(table, name_columns)
    at = find_column(table, label_column, "--label")
    parts = [(names_in(batch), as_text(batch[at])) for batch in table.batches]
    names, labels = (pa.chunked_array(each) for each in zip(*parts, strict=True))
    return namebook.train(names, labels.to_pylist())


def name_reader(table: Table, name_columns: tuple[str, ...]) -> Callable[[Batch], pa.Array]:
    """What takes the names out of a batch. Those in several columns are joined, in that order."""
    if surname := next(filter(SURNAME.fullmatch, table.header), None):
        table.advice.insert(0, "Give --column twice to join a given name and a surname.")
    places = [find_column(table, name) for name in name_columns or [DEFAULT_COLUMN]]
    if surname and not name_columns:
        table.notes.add("{0!r} was not read. To add it: --column name --column {0!r}", surname)

    def names_in(batch: Batch) -> pa.Array:
        parts = [_decoded(batch[at]) for at in places]
        if len(parts) == 1:
            return parts[0]
        blanked = (pc.if_else(pc.is_in(p, pa.array(PLACEHOLDERS)), "", p) for p in parts)
        return pc.utf8_trim_whitespace(joined(*(p.fill_null("") for p in blanked), between=" "))

    return names_in


def rounded(column: pa.Array) -> pa.Array:
    return pc.round(column, DECIMALS) if pa.types.is_floating(column.type) else column


def _whole(column: pa.ChunkedArray | np.ndarray) -> pa.Array:
    if isinstance(column, np.ndarray):
        return pa.array(column, from_pandas=True)
    return column.combine_chunks()


def _decoded(column: Column) -> pa.Array:
    if isinstance(column, list) or "binary" not in str(column.type):
        return as_text(column)
    try:
        return column.cast(pa.large_string())
    except pa.ArrowException:
        raise FileError("The names are bytes that are not UTF-8. Save them as text.") from None

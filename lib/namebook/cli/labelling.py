"""Run a predictor on a table's column: to add its answers, or to sum the column up."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from namebook.cli.batches import Column, Table, as_text, find_column

PREFIX = "predicted_"
DECIMALS = 4

Label = Callable[[pa.Array], dict[str, pa.ChunkedArray]]
Estimate = Callable[[Iterator[pa.Array]], pd.DataFrame]


def labelled(table: Table, column: str, label: Label) -> Table:
    """If a new column's name is taken, all the new ones get a prefix."""
    at = find_column(table.header, column)
    added, taken = (
        list(label(pa.array([], pa.string()))),
        {n.strip().casefold() for n in table.header},
    )
    while taken.intersection(added):
        added = [PREFIX + name for name in added]
    if added[0] != "label":
        table.notes.add(f"The new columns start at {added[0]!r}, as a column's name was taken.")

    def batches() -> Iterator[tuple[list[Column], float]]:
        for columns, done in table.batches:
            answers = label(_names(columns[at], table.notes)).values()
            yield [*columns, *(_rounded(each.combine_chunks()) for each in answers)], done

    return replace(table, header=[*table.header, *added], batches=batches())


def summarised(table: Table, column: str, estimate: Estimate) -> Table:
    """The shares of the column's names, as a table of their own."""
    at = find_column(table.header, column)
    found = estimate(_names(columns[at], table.notes) for columns, _ in table.batches)
    if unscored := found.attrs["unscored"]:
        total = unscored + found["counted"].sum()
        table.notes.add(f"Left out {unscored:,} of {total:,} names. `namebook predict` says why.")
    found = found.reset_index()
    columns: list[Column] = [_rounded(pa.array(found[name].tolist())) for name in found]
    return Table(list(found.columns), iter([(columns, 1.0)]), notes=table.notes)


def _names(column: Column, notes: set[str]) -> pa.Array:
    names = as_text(column)
    if pc.any(pc.match_substring(names, "\n")).as_py():
        notes.add("Some names span several lines. Check the file for a stray quote.")
    return names


def _rounded(column: pa.Array) -> pa.Array:
    return pc.round(column, DECIMALS) if pa.types.is_floating(column.type) else column

"""Add a predictor's answers to a table."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import pyarrow as pa
import pyarrow.compute as pc

from namebook.files.batches import Column, Table, as_text, find_column

PREFIX = "predicted_"
DECIMALS = 4

type Label = Callable[[pa.Array], dict[str, pa.ChunkedArray]]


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
            names = as_text(columns[at])
            if pc.any(pc.match_substring(names, "\n")).as_py():
                table.notes.add("Some names span several lines. Check the file for a stray quote.")
            answers = label(names).values()
            yield [*columns, *(_rounded(each.combine_chunks()) for each in answers)], done

    return replace(table, header=[*table.header, *added], batches=batches())


def _rounded(column: pa.Array) -> pa.Array:
    return pc.round(column, DECIMALS) if pa.types.is_floating(column.type) else column

"""Add a predictor's answers to a table."""

from collections.abc import Callable, Iterator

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

    def batches() -> Iterator[tuple[list[Column], float]]:
        for columns, done in table.batches:
            answers = label(as_text(columns[at])).values()
            yield [*columns, *(_rounded(each.combine_chunks()) for each in answers)], done

    return Table([*table.header, *added], batches(), table.metadata)


def _rounded(column: pa.Array) -> pa.Array:
    return pc.round(column, DECIMALS) if pa.types.is_floating(column.type) else column

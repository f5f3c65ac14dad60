"""Parquet, whose columns keep their types."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, datetime
from typing import BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq

from namebook.cli.table import Batch, Column, FileError, Table, as_text

ROWS = 65_536


def read_parquet(source: BinaryIO) -> Table:
    try:
        file = pq.ParquetFile(source, buffer_size=2**20, pre_buffer=False)
    except pa.ArrowInvalid as error:
        raise FileError("The input is a Parquet file, but is cut short or damaged.") from error
    schema = file.schema_arrow

    def batches() -> Iterator[Batch]:
        if not file.metadata.num_rows:
            yield [pa.nulls(0, field.type) for field in schema]
        yield from (batch.columns for batch in file.iter_batches(ROWS, use_threads=False))

    return Table(schema.names, batches(), metadata=schema.metadata)


def write_parquet(table: Table, target: BinaryIO) -> None:
    ((name, times),) = Counter(table.header).most_common(1)
    if times > 1:
        raise FileError(f"Parquet can't hold {times} columns called {name!r}. Rename all but one.")
    batches = (
        pa.record_batch(list(map(_typed, columns)), table.header, metadata=table.metadata)
        for columns in table.batches
    )
    first = next(batches)
    with pq.ParquetWriter(target, first.schema) as writer:
        writer.write(first)
        for batch in batches:
            writer.write(batch)


def _typed(column: Column) -> pa.Array:
    """A workbook's column keeps its type if all its cells have one, and is otherwise text."""
    if not isinstance(column, list):
        return column
    kinds = {type(cell) for cell in column if cell is not None}
    if kinds == {date, datetime}:
        return as_text(column).cast(pa.timestamp("us"))
    if kinds == {int, float}:
        return as_text(column).cast(pa.float64())
    return pa.array(column) if len(kinds) == 1 else as_text(column)

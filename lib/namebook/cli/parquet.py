"""Parquet, whose columns keep their types."""

from collections import Counter
from collections.abc import Iterator
from typing import BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq

from namebook.cli.table import Batch, Column, FileError, Table, as_text, typed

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
        pa.record_batch(list(map(_array, columns)), table.header, metadata=table.metadata)
        for columns in table.batches
    )
    first = next(batches)
    with pq.ParquetWriter(target, first.schema) as writer:
        writer.write(first)
        for batch in batches:
            writer.write(batch)


def _array(column: Column) -> pa.Array:
    column = typed(column)
    return as_text(column) if isinstance(column, list) else column

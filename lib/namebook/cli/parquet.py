"""Parquet, whose columns keep their types."""

from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq

from namebook.cli.batches import ROWS, Column, FileError, Table, as_text


def read_parquet(file: Path) -> Table:
    try:
        source = pq.ParquetFile(file, buffer_size=2**20, pre_buffer=False)
    except pa.ArrowInvalid as error:
        raise FileError(f"{file} is not a Parquet file, or is damaged.") from error
    schema = source.schema_arrow

    def batches() -> Iterator[tuple[list[Column], float]]:
        yield [pa.array([], field.type) for field in schema], 0.0
        done = 0
        for batch in source.iter_batches(ROWS, use_threads=False):
            done += len(batch)
            yield batch.columns, done / source.metadata.num_rows

    return Table(schema.names, batches(), schema.metadata)


def write_parquet(table: Table, target: BinaryIO) -> None:
    batches = (
        pa.record_batch(
            [_typed(column) for column in columns], table.header, metadata=table.metadata
        )
        for columns, _ in table.batches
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
    return pa.array(column) if len(kinds) == 1 or kinds == {int, float} else as_text(column)

"""Read text: a table with any of the usual delimiters, or a list of one name a line."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import BinaryIO

import pyarrow as pa

from namebook.cli.csv_cells import CellReader, records
from namebook.cli.header import (
    DEFAULT_COLUMN,
    HEADER_ROWS,
    TAKEN_AS_HEADER,
    Row,
    header_advice,
    header_place,
    header_rank,
    may_be_list,
    read_header,
)
from namebook.cli.lines import line_blocks
from namebook.cli.table import (
    INTEGER,
    MOST_COLUMNS,
    NO_DELIMITER,
    Batch,
    FileError,
    Notes,
    Reading,
    Table,
)

DELIMITERS = "\t;,|"  # where two fit equally well, the first is the less likely inside a cell
# In a list, these rarely stand beside a comma: a number, or a word of a header.
CELL_OF_A_TABLE = re.compile(r"[\d.\-/]+|id|first|last|[\w ]*name", re.IGNORECASE)


def read_text(source: BinaryIO, reading: Reading, is_csv: bool) -> Table:
    """Text that `is_csv` by its file's name is taken for a table wherever it could be one."""
    notes = Notes()
    blocks = line_blocks(source, reading.encoding, notes)
    if not (first := next(blocks, "")):
        raise FileError("The input is empty.")
    if first.count("\0") > len(first) / 5:
        raise FileError("The input is not plain text. If it is UTF-16, pass --encoding utf-16-le.")
    delimiter = reading.delimiter or _delimiter(first, reading, is_csv)
    head = _head(first, delimiter)
    is_list = not (is_csv or reading.name_columns or reading.other_columns)
    if is_list and delimiter == NO_DELIMITER and may_be_list(head, reading):
        return Table([DEFAULT_COLUMN], _lines(chain([first], blocks)), notes)

    header, above = read_header(head, reading, notes)
    if is_list and len(header) == 1 and above and header != [DEFAULT_COLUMN]:
        notes.add(TAKEN_AS_HEADER, header[0])
    if len(header) > MOST_COLUMNS:
        raise FileError(f"The input is over the limit of {MOST_COLUMNS:,} columns.")
    start = max((end for _, end in islice(records(first, delimiter), above)), default=0)
    reader = CellReader(delimiter, len(header), above, notes)
    batches = reader.batches(chain([first[start:]], blocks))
    # Where commas don't part the cells, 1.234 may well be a thousand.
    number = INTEGER + r"(\.[0-9]+)?" * (delimiter != ";")
    advice = header_advice(head, reading)
    if len(header) == 1:
        advice.append("If it has several columns, pass --delimiter.")
    elif len(header) == 2 and delimiter == ",":
        advice.append("If each line is one name, pass --delimiter none.")
    return Table(header, _at_least_one(batches, len(header)), notes, number=number, advice=advice)


def _head(text: str, delimiter: str) -> list[Row]:
    return [cells for cells, _ in islice(records(text, delimiter), HEADER_ROWS)]


def _delimiter(text: str, reading: Reading, is_csv: bool) -> str:
    """The one that sets the wanted column apart in a header, or else that divides most rows."""
    heads = {each: _head(text, each) for each in DELIMITERS}
    headers = {
        each: head[at]
        for each, head in heads.items()
        if (at := header_place(head, reading)) is not None
    }
    if headers:
        best = max(headers, key=lambda d: (header_rank(headers[d], reading), len(headers[d])))
        if len(headers[best]) > 1:
            return best
        if is_csv or reading.name_columns or heads[best][0] == headers[best]:
            return NO_DELIMITER
    is_table = is_csv or bool(reading.name_columns or reading.other_columns)
    divided = {each: _divided_rows(head, each, is_table) for each, head in heads.items()}
    best = max(divided, key=lambda each: divided[each])
    return best if divided[best] > 0.5 else NO_DELIMITER


def _divided_rows(head: list[Row], delimiter: str, is_table: bool) -> float:
    """The share of rows with several cells. In a list, *Nowak, Anna* is one."""
    rows = [row for row in head if "".join(row).strip()]
    divided = [row for row in rows if "".join(row[1:]).strip()]
    has_cells = any(CELL_OF_A_TABLE.fullmatch(cell.strip()) for row in divided[:2] for cell in row)
    if not (is_table or has_cells) and delimiter in ",;":
        divided = [row for row in divided if not row[1].startswith(" ")]
    return len(divided) / max(len(rows), 1)


def _lines(blocks: Iterable[str]) -> Iterator[Batch]:
    for block in blocks:
        text = block.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n")
        yield [pa.array(text.split("\n"), pa.string())]


def _at_least_one(batches: Iterator[Batch], width: int) -> Iterator[Batch]:
    yield next(batches, [pa.array([], pa.string())] * width)
    yield from batches

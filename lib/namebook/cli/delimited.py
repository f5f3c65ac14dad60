"""CSV and TSV, and lists of one name a line."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import BinaryIO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from namebook.cli.batches import (
    HEADER_ROWS,
    ROWS,
    Column,
    FileError,
    Table,
    as_text,
    header_rank,
    title_notes,
)

DELIMITERS = ",;\t|"
NO_DELIMITER = "\x1f"  # in a file of one column, a comma is part of a name
BLOCK = 2**20
FORMULA = r"^(?:=|\s*[=+\-@].)"
NUMBER = r"^\s*[+-]?[\d.,]+(?:[eE][+-]?\d+)?%?\s*$"


def read_lines(lines: Iterable[str]) -> Table:
    def batches() -> Iterator[tuple[list[Column], float]]:
        names = (line.rstrip("\r\n") for line in lines)
        while True:
            batch = list(islice(names, ROWS))
            yield [pa.array(batch, pa.string())], 0.0
            if len(batch) < ROWS:
                return

    return Table(["name"], batches())


def read_delimited(file: Path, column: str, encoding: str, delimiter: str | None) -> Table:
    """The header is the row that names `column`. Title rows above it are skipped."""
    with file.open(encoding=encoding, newline="") as text:
        head = list(islice(text, HEADER_ROWS))
    if not head:
        raise FileError(f"{file} is empty.")
    if "\0" in head[0]:
        raise FileError(f"{file} is not {encoding} text. If it is UTF-16, pass --encoding utf-16.")
    head[0] = head[0].removeprefix("\ufeff")
    csv.field_size_limit(max(csv.field_size_limit(), sum(map(len, head))))
    candidates = []
    for each in delimiter or DELIMITERS:
        rows = csv.reader(head, delimiter=each)
        candidates += [(row, each, rows.line_num) for row in rows]
    header, delimiter, above = max(candidates, key=lambda found: header_rank(found[0], column))
    if not header_rank(header, column)[0]:  # the first full row, for the message that lists it
        header = max((row for row, _, line in candidates if line == 1), key=len)
    if len(header) == 1:
        delimiter = NO_DELIMITER
    batches = _batches(file, len(header), above, encoding, delimiter)
    return Table(header, batches, notes=title_notes(above - 1))


def _batches(
    file: Path, width: int, above: int, encoding: str, delimiter: str
) -> Iterator[tuple[list[Column], float]]:
    names = [str(at) for at in range(width)]
    yield [pa.array([], pa.string())] * width, 0.0
    with file.open(encoding=encoding, newline="") as text:
        if not any(islice(text, above, above + 1)):
            return
    with pa.OSFile(str(file)) as source:
        size, last = source.size(), ""
        try:
            for batch in pa.csv.open_csv(
                source,
                pa.csv.ReadOptions(
                    use_threads=False,
                    block_size=BLOCK,
                    skip_rows=above,
                    column_names=names,
                    encoding=encoding,
                ),
                pa.csv.ParseOptions(
                    delimiter=delimiter, newlines_in_values=True, ignore_empty_lines=False
                ),
                pa.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
            ):
                last = batch[-1][-1].as_py() if len(batch) else last
                yield batch.columns, source.tell() / size
        except pa.ArrowInvalid as error:
            if "UTF8" in str(error):
                raise UnicodeError from error
            advice = "Check its quotes, and --delimiter."
            raise FileError(
                f"{file}: {str(error).removeprefix('CSV parse error: ')}. {advice}"
            ) from error
        source.seek(max(0, size - 16))
        if re.search("[\r\n].", last) and not source.read().rstrip(b"\r\n\0").endswith(b'"'):
            raise FileError(f"{file}: the quote before {last.splitlines()[0]!r} is never closed.")


def write_delimited(table: Table, target: BinaryIO, delimiter: str) -> None:
    """In UTF-8. Only cells that need quotes get them."""
    target.write(_lines([[name] for name in table.header], delimiter))
    for columns, _ in table.batches:
        if len(columns[0]):
            target.write(_lines(columns, delimiter))


def _lines(columns: list[Column], delimiter: str) -> memoryview:
    cells = [_cells(column, delimiter) for column in columns]
    cells[-1] = _joined(cells[-1], "", between="\n")
    lines = _joined(*cells, between=delimiter)
    return memoryview(lines.buffers()[2])[: np.frombuffer(lines.buffers()[1], np.int64)[len(lines)]]


def _cells(column: Column, delimiter: str) -> pa.Array:
    cells = as_text(column).fill_null("")
    if not isinstance(column, list) and pa.types.is_floating(column.type):
        return cells
    content = (cells.buffers()[2] or pa.py_buffer(b"")).to_pybytes()  # far quicker to search
    if any(sign in content for sign in b"=+-@"):
        is_formula = pc.match_substring_regex(cells, FORMULA)
        if pc.any(is_formula).as_py():
            is_formula = pc.and_not(is_formula, pc.match_substring_regex(cells, NUMBER))
            cells = pc.if_else(is_formula, _joined("'", cells), cells)
    # A semicolon or a tab is quoted too: a spreadsheet may divide cells there, and find a formula.
    signs = '"\r\n;\t' + delimiter
    if any(sign in content for sign in signs.encode()):
        quoted = _joined('"', pc.replace_substring(cells, '"', '""'), '"')
        cells = pc.if_else(pc.match_substring_regex(cells, f"[{signs}]"), quoted, cells)
    return cells


def _joined(*parts: pa.Array | str, between: str = "") -> pa.Array:
    texts = (
        pa.scalar(part, pa.large_string()) if isinstance(part, str) else part
        for part in (*parts, between)
    )
    return pc.binary_join_element_wise(*texts)

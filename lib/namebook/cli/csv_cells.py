"""Divide delimited text into cells, so that neither a short row nor a stray quote loses a row.

Arrow reads each block that is plain, regular CSV. Any other block is read here, more slowly.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, zip_longest

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from namebook.cli.table import LONGEST, Batch, FileError, Notes

CELLS = 2**19  # in a batch of irregular rows
LINE_WITHOUT_QUOTES = re.compile(r'([^"\r\n]*+)(?:\r\n?|\n|\Z)')
OPEN_QUOTE = re.compile(r' *"(?:[^"]++|"")*+\Z')


def records(text: str, delimiter: str, is_whole: bool = True) -> Iterator[tuple[list[str], int]]:
    """Each row's cells, and where the row ends. A quote is text unless a pair encloses the cell.

    Unless the text `is_whole`, this stops before a row whose quote the next block may close.
    """
    sign, spaces = re.escape(delimiter), "" if delimiter == " " else " *"
    cell = re.compile(
        rf'(?:{spaces}"((?:[^"]++|"")*+)"{spaces}|([^{sign}\r\n]*+))({sign}|\r\n?|\n|\Z)'
    )
    at = 0
    while at < len(text):
        if found := LINE_WITHOUT_QUOTES.match(text, at):
            cells, at = found[1].split(delimiter), found.end()
        else:
            cells = []
            for found in cell.finditer(text, at):
                quoted, plain, end = found.groups()
                if plain and not is_whole and OPEN_QUOTE.match(text, at):
                    return
                cells.append(plain if quoted is None else quoted.replace('""', '"'))
                at = found.end()
                if end != delimiter:
                    break
        yield cells, at


class CellReader:
    """Reads blocks of whole lines. `row` counts the rows so far, as a spreadsheet would."""

    def __init__(self, delimiter: str, width: int, row: int, notes: Notes) -> None:
        self.delimiter, self.width, self.row, self.notes = delimiter, width, row, notes
        self.unread = ""  # from a row whose quote is still open

    def batches(self, blocks: Iterable[str]) -> Iterator[Batch]:
        for block in filter(None, blocks):
            text, self.unread = self.unread + block, ""
            yield from self._read(text, is_whole=False)
            if len(self.unread) > LONGEST:
                self._check_that_quote_is_stray()
                yield from self._read_after_stray_quote()
        if self.unread:
            yield from self._read_after_stray_quote()

    def _read(self, text: str, is_whole: bool) -> Iterator[Batch]:
        regular = self._regular(text)
        for batch in [regular] if regular else self._irregular(text, is_whole):
            if '"' in text:
                self._note_joined_rows(batch)
            self.row += len(batch[0])
            yield batch

    def _regular(self, text: str) -> Batch | None:
        content, sign = text.encode(), f"\\x{ord(self.delimiter):02x}"
        cell = rf'(?:"(?:[^"]|"")*"| *(?:[^" {sign}\r\n][^{sign}\r\n]*)?)'
        well_quoted = rf"^{cell}(?:[{sign}\r\n]{cell})*$"
        if '"' in text and not pc.match_substring_regex(pa.scalar(content), well_quoted).as_py():
            return None
        names = [str(at) for at in range(self.width)]
        with suppress(pa.ArrowInvalid):  # a row has more or fewer cells than the header
            table = pa.csv.read_csv(
                pa.py_buffer(content),
                pa.csv.ReadOptions(use_threads=False, block_size=len(content), column_names=names),
                pa.csv.ParseOptions(
                    delimiter=self.delimiter, newlines_in_values=True, ignore_empty_lines=False
                ),
                pa.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
            )
            return [column.combine_chunks() for column in table.columns]
        return None

    def _irregular(self, text: str, is_whole: bool) -> Iterator[Batch]:
        found, end = records(text, self.delimiter, is_whole), 0
        while some := list(islice(found, CELLS // self.width)):
            rows, end = [self._fitted(cells, at) for at, (cells, _) in enumerate(some)], some[-1][1]
            columns = zip_longest([""] * self.width, *rows, fillvalue="")
            yield [pa.array(column[1:], pa.string()) for column in columns]
        self.unread = text[end:]

    def _fitted(self, cells: list[str], at: int) -> list[str]:
        if len(cells) <= self.width:
            return cells
        if any(map(str.strip, cells[self.width :])):
            raise FileError(
                f"Row {self.row + at + 1:,} has {len(cells):,} cells, but the header has only "
                f"{self.width:,}: {self.delimiter.join(cells)[:60]!r}. Give every column a name, "
                f"and put double quotes around a cell that has {self.delimiter!r} in it."
            )
        return cells[: self.width]

    def _check_that_quote_is_stray(self) -> None:
        lines = max(map(self.unread.count, "\r\n"))
        if self.width > 1 and self.unread.count(self.delimiter) < lines / 2:
            raise FileError(
                f"Row {self.row + 1:,} has a cell over the limit of {LONGEST:,} characters."
            )

    def _read_after_stray_quote(self) -> Iterator[Batch]:
        self.notes.add("A quote in row {:,} is never closed, and was read as text.", self.row + 1)
        return self._read(self.unread, is_whole=True)

    def _note_joined_rows(self, batch: Batch) -> None:
        """Two stray quotes can make one well-formed cell of all the rows between them."""
        for column in batch:
            assert isinstance(column, pa.Array)
            content = column.buffers()[2].to_pybytes()  # far quicker to search
            if b"\n" not in content and b"\r" not in content:
                continue
            is_joined = pc.match_substring_regex(column, r"[\r\n]")
            if self.width > 1:
                is_joined = pc.and_(is_joined, pc.match_substring(column, self.delimiter))
            if (at := pc.index(is_joined, True).as_py()) >= 0:
                self.notes.add(
                    "The cell {!r}… in row {:,} spans several lines. If these are rows of their "
                    "own, remove the stray quote before it.",
                    column[at].as_py().splitlines()[0][:30],
                    self.row + at + 1,
                )

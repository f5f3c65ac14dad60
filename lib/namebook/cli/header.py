"""Find the table among what people put around it: titles, empty columns, a row of totals."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, compress, islice, takewhile

from namebook.cli.table import NO_DELIMITER, Batch, FileError, Notes, Reading, Table, as_text

HEADER_ROWS = 30  # how far down a header is looked for
DEFAULT_COLUMN = "name"
TOTAL = re.compile(r"(grand )?totals?:?|gesamt(summe)?:?|[合总總][计計]", re.IGNORECASE)
LETTER = re.compile(r"[^\W\d_]")
LIKE_A_HEADER = re.compile(r"(\b|_|sur|first|last|full)name\b", re.IGNORECASE)
LIKE_A_PERSON = re.compile(r"(?!.*(?i:name|author))[A-Z]\S+( [A-Z]\S+)+")
TAKEN_AS_HEADER = "{!r} was taken as the header. If it is a name, pass --no-header."

Row = Sequence[str]


def find_column(table: Table, wanted: str, option: str = "--column") -> int:
    """An exact match, or else one that differs in case or in spaces."""
    header = table.header
    found = [at for at, name in enumerate(header) if name == wanted] or _matches(header, wanted)
    if len(found) > 1:
        raise FileError(f"{len(found)} columns are called {wanted!r}. Rename all but one.")
    if not found:
        listed = ", ".join(repr(name[:40]) for name in header[:50] if name)
        missing = f"There is no column {wanted!r}. Pass {option} with one of: {listed}."
        raise FileError(" ".join([missing, *table.advice]))
    return found[0]


def header_rank(row: Row, reading: Reading) -> tuple[int, int]:
    """Highest for the likeliest header: the row with most wanted columns, and then most words."""
    wanted = (*(reading.name_columns or [DEFAULT_COLUMN]), *reading.other_columns)
    words = sum(bool(LETTER.search(cell)) for cell in row)
    return sum(bool(_matches(row, name)) for name in wanted), words


def header_place(head: Sequence[Row], reading: Reading) -> int | None:
    """Which of the first rows names a wanted column, if any does."""
    at = max(range(len(head)), key=lambda at: header_rank(head[at], reading))
    return at if header_rank(head[at], reading)[0] and not reading.no_header else None


def may_be_list(head: Sequence[Row], reading: Reading) -> bool:
    """Whether no column was asked for, and the first row is not plainly a header."""
    if reading.delimiter == NO_DELIMITER:  # the user has said that each line is a name
        is_header = header_place(head[:1], reading) is not None
    else:
        is_header = any(map(LIKE_A_HEADER.search, head[0])) and not reading.no_header
    return not (is_header or reading.name_columns or reading.other_columns)


def header_advice(head: Sequence[Row], reading: Reading) -> list[str]:
    """For the message that a column is missing."""
    is_settled = reading.no_header or header_place(head, reading) is not None
    return [] if is_settled else ["If the first row is not a header, pass --no-header."]


def read_header(head: Sequence[Row], reading: Reading, notes: Notes) -> tuple[list[str], int]:
    """The columns' names, and how many of the first rows come before the data."""
    if (at := header_place(head, reading)) is not None:
        if any(cell.strip() for row in head[:at] for cell in row):
            notes.add("Row {} was taken as the header, and what is above it was left out.", at + 1)
        for name in filter(LIKE_A_PERSON.fullmatch, reading.name_columns):
            notes.add(TAKEN_AS_HEADER, name)
        return list(head[at]), at + 1
    places = range(max(map(len, head)))
    filled = {at for row in head for at, cell in enumerate(row) if cell.strip()}
    if len(filled) == 1 and may_be_list(head, reading):
        if not reading.no_header:
            notes.add(
                "The first row was read as a name. If it is a header, pass --column {!r}.",
                next(cell for row in head for cell in row if cell.strip())[:40],
            )
        return [DEFAULT_COLUMN if at in filled else "" for at in places], 0
    if reading.no_header:
        return [str(at + 1) for at in places], 0
    return list(max(head, key=lambda row: sum(map(bool, row)))), 0  # for the message that lists it


def trimmed(table: Table) -> Table:
    """Without a last row of totals and, if one batch shows them all, without empty columns."""
    first = list(islice(table.batches, 2))
    kept = [
        bool(name.strip()) or len(first) > 1 or any(map(_is_filled, as_text(column).to_pylist()))
        for name, column in zip(table.header, first[0], strict=True)
    ]

    def batches() -> Iterator[Batch]:
        rest = (list(compress(batch, kept)) for batch in chain(first, table.batches))
        last = next(rest)
        for batch in rest:
            yield last
            last = batch
        yield _without_totals(last, table.notes)

    return replace(table, header=list(compress(table.header, kept)), batches=batches())


def _without_totals(batch: Batch, notes: Notes) -> Batch:
    """*Total* alone in a list may be a name or a noun, so it needs a number beside it."""
    tails = (as_text(column[-HEADER_ROWS:]).to_pylist() for column in batch)
    rows = [[cell.strip() for cell in row if _is_filled(cell)] for row in zip(*tails, strict=True)]
    *above, last = rows or [[]]
    words = list(filter(LETTER.search, last))
    if len(words) != 1 or len(last) == 1 or not TOTAL.fullmatch(words[0]):
        return batch
    notes.add("The last row, {!r}, was taken for a row of totals and left out.", words[0])
    spacers = len(list(takewhile(lambda row: not row, reversed(above))))
    return [column[: len(column) - 1 - spacers] for column in batch]


def _is_filled(cell: str | None) -> bool:
    return bool(cell and cell.strip())


def _matches(row: Row, wanted: str) -> list[int]:
    words = wanted.casefold().split()
    return [at for at, cell in enumerate(row) if cell.casefold().split() == words]

"""Which reader a file gets, by how it starts, and which writer, by its extension."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from namebook.cli.csv_output import write_delimited
from namebook.cli.header import trimmed
from namebook.cli.table import LONGEST, Batch, FileError, Reading, Table
from namebook.paths import written_whole

DELIMITERS = {".csv": ",", ".tsv": "\t"}
WRITTEN = (*DELIMITERS, ".xlsx", ".parquet")
READ = (*WRITTEN, ".txt", ".xlsm", ".xlsb", ".xls", ".ods", ".pq")
PACKED = (".zip", ".gz", ".bz2", ".xz", ".zst", ".7z", ".rar", ".tar")
DOCUMENTS = (".doc", ".docx", ".odt", ".pdf", ".rtf", ".html", ".xml", ".bib", ".ris", ".vcf")
STATISTICS = (".sav", ".dta", ".sas7bdat", ".rds", ".rdata", ".feather", ".arrow", ".pkl", ".npz")
NOT_READ = (*DOCUMENTS, *STATISTICS, ".numbers", ".json", ".jsonl", ".db", ".sqlite")
WORKBOOK, PARQUET = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"), b"PAR1"
# Formats that also come in a pipe, or under another format's name.
STARTS = {
    "gzip": rb"\x1f\x8b",
    "PDF": rb"%PDF-",
    "RTF": rb"{\\rtf",
    "JSON": rb'\s*(\[\s*)?{\s*"|\s*\[\s*"',
    "HTML or XML": rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)",
}
SAVE_AS = "Save it as CSV, xlsx or Parquet."


def read_table(source: io.BufferedReader, suffix: str, reading: Reading) -> Table:
    """Each reader is imported only when it is needed."""
    start = source.peek()
    _refuse_other_formats(start, suffix)
    if not start.startswith((*WORKBOOK, PARQUET)):
        from namebook.cli.text_input import read_text

        refuse_options(reading, "text")
        return _within_limit(trimmed(read_text(source, reading, is_csv=suffix in DELIMITERS)))
    whole = source if source.seekable() else io.BytesIO(source.read())
    if start.startswith(PARQUET):
        from namebook.cli.parquet import read_parquet

        refuse_options(reading, "Parquet")
        return _within_limit(read_parquet(whole))
    from namebook.cli.workbook_input import read_workbook

    refuse_options(reading, "a workbook")
    return _within_limit(trimmed(read_workbook(whole, reading)))


def refuse_options(reading: Reading, kind: str) -> None:
    """An option that this kind of input has no use for is a mistake, and is not ignored."""
    uses = {"text": ("no_header", "encoding", "delimiter"), "a workbook": ("no_header", "sheet")}
    for option in ("no_header", "encoding", "delimiter", "sheet"):
        if getattr(reading, option) and option not in uses.get(kind, ()):
            raise FileError(f"The input is {kind}, so leave out --{option.replace('_', '-')}.")


def write_table(table: Table, file: Path) -> None:
    """The file appears whole, or is left as it was."""
    kind = file.suffix.lower()
    with saving(file), written_whole(file.resolve()) as partial, partial.open("wb") as target:
        if kind == ".xlsx":
            from namebook.cli.workbook_output import write_workbook

            write_workbook(table, target)
        elif kind == ".parquet":
            from namebook.cli.parquet import write_parquet

            write_parquet(table, target)
        else:
            write_delimited(table, target, DELIMITERS[kind])


@contextmanager
def saving(file: Path) -> Iterator[None]:
    """An error names the user's file, and not the scratch file that stands in for it."""
    try:
        yield
    except OSError as error:
        raise FileError(f"{file} was not written: {error.strerror or error}.") from error


def _refuse_other_formats(start: bytes, suffix: str) -> None:
    if suffix in PACKED:
        raise FileError(f"Can't read {suffix} files. Unpack it first.")
    if suffix in NOT_READ:
        raise FileError(f"Can't read {suffix} files. {SAVE_AS}")
    for name, pattern in STARTS.items():
        if re.match(pattern, start):
            raise FileError(f"The input is {name}, which can't be read. {SAVE_AS}")


def _within_limit(table: Table) -> Table:
    def checked(batch: Batch) -> Batch:
        for name, column in zip(table.header, batch, strict=True):
            if isinstance(column, list):
                longest = max((len(cell) for cell in column if type(cell) is str), default=0)
            elif column.type in (pa.string(), pa.large_string()) and column.nbytes > LONGEST:
                longest = pc.max(pc.utf8_length(column)).as_py() or 0
            else:
                continue
            if longest > LONGEST:
                raise FileError(f"A cell of {name!r} is over the limit of {LONGEST:,} characters.")
        return batch

    return replace(table, batches=map(checked, table.batches))

"""Which reader or writer a file gets, by its extension. Each is imported only when needed."""

from pathlib import Path

from namebook.cli.batches import FileError, Table
from namebook.cli.delimited import read_delimited, write_delimited
from namebook.paths import written_whole

DELIMITERS = {".csv": ",", ".tsv": "\t"}
WRITTEN = (*DELIMITERS, ".xlsx", ".parquet")
NOT_READ = (".xls", ".xlsb", ".ods", ".numbers", ".gz", ".zip", ".json")


def read_table(
    file: Path, column: str, encoding: str, delimiter: str | None, sheet: str | None
) -> Table:
    kind = file.suffix.lower()
    if kind in (".xlsx", ".xlsm"):
        from namebook.cli.workbook import read_workbook

        return read_workbook(file, column, sheet)
    if kind in (".parquet", ".pq"):
        from namebook.cli.parquet import read_parquet

        return read_parquet(file)
    if kind in NOT_READ:
        raise FileError(f"Can't read {kind} files. Save it as one of {', '.join(WRITTEN)}.")
    return read_delimited(file, column, encoding, delimiter)


def check_output(file: Path, source: Path | None) -> None:
    if file.suffix.lower() not in WRITTEN:
        raise FileError(f"--output must end in one of {', '.join(WRITTEN)}.")
    if not file.parent.is_dir():
        raise FileError(f"There is no folder {file.parent}.")
    if source and file.exists() and file.samefile(source):
        raise FileError("--output is the input file. Choose another name.")


def write_table(table: Table, file: Path) -> None:
    """The file appears whole, or is left as it was."""
    kind = file.suffix.lower()
    with written_whole(file.resolve()) as partial, partial.open("wb") as target:
        if kind == ".xlsx":
            from namebook.cli.workbook import write_workbook

            write_workbook(table, target)
        elif kind == ".parquet":
            from namebook.cli.parquet import write_parquet

            write_parquet(table, target)
        else:
            write_delimited(table, target, DELIMITERS[kind])

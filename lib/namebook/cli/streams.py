"""Where a command's names come from, and where its table goes."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
import pyarrow as pa

from namebook.cli.csv_output import write_delimited
from namebook.cli.formats import WRITTEN, read_table, refuse_options, write_table
from namebook.cli.header import DEFAULT_COLUMN
from namebook.cli.table import Batch, FileError, Notes, Reading, Table
from namebook.cli.terminal import write_aligned

PIPE = Path("-")
LARGE_FILE = 5_000_000  # bytes, from which progress is shown


@contextmanager
def opened(
    given: dict[str, Any], other_columns: tuple[str | None, ...] = (), shows_progress: bool = True
) -> Iterator[Table]:
    """The table in the arguments, in --input or in standard input."""
    reading = Reading(**{name: given[name] for name in Reading._fields if name in given})
    reading = reading._replace(other_columns=tuple(filter(None, other_columns)))
    source = given["source"] or PIPE
    if names := given.get("names"):
        if given["source"] or reading.name_columns or reading.other_columns:
            raise click.UsageError("Give names, or --input and its columns, but not both.")
        refuse_options(reading, "typed names")
        typed = [name.encode(errors="surrogateescape").decode(errors="replace") for name in names]
        yield Table([DEFAULT_COLUMN], iter([[pa.array(typed, pa.string())]]))
        return
    if not given["source"] and sys.stdin.isatty():
        raise click.UsageError("Give the list, with --input or in a pipe.")
    with ExitStack() as stack:
        raw: Any = stack.enter_context(click.open_file(source, "rb"))
        content = io.BufferedReader(raw)  # which can peek
        stack.callback(content.detach)
        table = read_table(content, source.suffix.lower(), reading)
        size = source.stat().st_size if source != PIPE else 0
        if shows_progress and size > LARGE_FILE and sys.stderr.isatty():
            bar = stack.enter_context(click.progressbar(length=size, file=sys.stderr))

            def counted(batch: Batch) -> Batch:
                bar.update(max(content.tell() - bar.pos, 0))
                return batch

            table = replace(table, batches=map(counted, table.batches))
        yield table


def typed_names() -> Iterator[tuple[str]]:
    click.echo("Type a name and press Enter. An empty line ends.", err=True)
    with suppress(EOFError):
        while name := input("> ").strip():
            yield (name,)


def check_output(file: Path | None, source: Path | None, endings: tuple = WRITTEN) -> None:
    """Before the work, and not after it."""
    if file is None:
        return
    if file.suffix.lower() not in endings:
        raise FileError(f"--output must end in {' or '.join(endings)}.")
    if not file.parent.is_dir():
        raise FileError(f"There is no folder {file.parent}.")
    if file.exists() and not os.access(file, os.W_OK):
        raise FileError(f"{file} is read-only. Choose another name.")
    if source and source != PIPE and file.exists() and file.samefile(source):
        raise FileError("--output is the input file. Choose another name.")


def put(table: Table, output: Path | None) -> None:
    if output:
        write_table(table, output)
    elif sys.stdout.isatty():
        write_aligned(table, sys.stdout)
    else:
        write_delimited(table, sys.stdout.buffer, ",")
    sys.stdout.flush()


def tell(notes: Notes) -> None:
    for note in notes.values():
        click.echo(note, err=True)

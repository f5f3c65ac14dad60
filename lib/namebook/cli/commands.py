"""The `namebook` command. Heavy imports wait until they are needed, so that `--help` is quick."""

import codecs
import shutil
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from namebook.predictors.tasks import TASKS, load_task

if TYPE_CHECKING:
    from namebook.cli.batches import Table

AMONG = {name: task.among for name, task in sorted(TASKS.items()) if task.among}
WHICH_TASKS = f"TASK is one of {', '.join(TASKS)}."
EXAMPLES = """\b
Examples:
  namebook predict german-gender Freiheit Mädchen
  namebook predict nationality "Anna Nowak" --top 3
  namebook predict surname-origin --input people.xlsx --column Surname --output origins.xlsx
  namebook shares chinese-gender --input authors.csv --column Name
"""


@click.group(epilog=EXAMPLES)
@click.version_option(package_name="namebook")
def commands() -> None:
    """Predict how a name or a noun is usually labelled. It works offline."""


SHARED = [
    click.argument("task", type=click.Choice(list(TASKS)), metavar="TASK"),
    click.argument("names", nargs=-1, metavar="[NAME]..."),
    click.option(
        "--input",
        "source",
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        help="A CSV, TSV, xlsx or Parquet file, or a .txt file of one name a line.",
    ),
    click.option(
        "--column", metavar="NAME", help="The column that holds the names.  [default: name]"
    ),
    click.option(
        "--output",
        type=click.Path(dir_okay=False, path_type=Path),
        help="A .csv, .tsv, .xlsx or .parquet file to write.",
    ),
    click.option(
        "--among", metavar="LABELS", help="Answer only with these origins or countries: DE,AT,CH."
    ),
    click.option(
        "--prior",
        type=click.Choice(["even"]),
        help="Make all labels equally likely beforehand.",
    ),
    click.option(
        "--name-type", type=click.Choice(["auto", "full", "given"]), help="What Chinese names are."
    ),
    click.option(
        "--encoding",
        default="utf-8",
        metavar="NAME",
        help="Of text that is not UTF-8: cp1252, gb18030, utf-16.",
    ),
    click.option(
        "--delimiter", metavar="SIGN", help="Between cells, if not a comma, semicolon, tab or |."
    ),
    click.option("--sheet", metavar="NAME", help="The sheet to read, of a workbook with several."),
]


def _with_shared_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(SHARED):
        command = option(command)
    return command


@commands.command(epilog=f"{WHICH_TASKS}\n\n{EXAMPLES}")
@_with_shared_options
@click.option(
    "--top", type=click.IntRange(min=1), default=1, metavar="K", help="Give the K likeliest labels."
)
@click.option("--details", is_flag=True, help="Add the task's own columns, such as the article.")
def predict(task: str, top: int, details: bool, **given: Any) -> None:
    """Label names, and say how probable each label is.

    Names come from the arguments, from --input, from standard input, or else from a prompt.

    The output has the input's rows, with label, probability and status added. It is a table on a
    terminal, and CSV in a pipe.
    """
    from namebook.cli.delimited import read_lines
    from namebook.cli.labelling import labelled

    options = _checked_options(task, **given)
    source, output = given["source"], given["output"]
    is_shown = sys.stdout.isatty() and not output
    details = details or (is_shown and not source)
    label = partial(load_task(task).columns, top=top, details=details, **options)

    if is_shown and sys.stdin.isatty() and not (given["names"] or source):
        click.echo("Type a name and press Enter. An empty line ends.", err=True)
        for name in iter(_ask, ""):
            _write(labelled(read_lines([name]), "name", label), None)
        return
    with ExitStack() as stack:
        table = labelled(_read(stack, **given), given["column"] or "name", label)
        _write(_with_progress(table) if source and not is_shown else table, output)


@commands.command(epilog=f"{WHICH_TASKS}\n\n{EXAMPLES}")
@_with_shared_options
def shares(task: str, **given: Any) -> None:
    """Estimate each label's share of a list, with an interval.

    Names come from the arguments, from --input, or from standard input.

    The output has a row for each label, the largest first. "counted" is how many names get that
    label from predict, which is a biased guide to its share.
    """
    from namebook.cli.labelling import summarised

    options = _checked_options(task, **given)
    if sys.stdin.isatty() and not (given["names"] or given["source"]):
        raise click.UsageError("Give the list: names, --input, or a pipe with one name a line.")
    estimate = partial(load_task(task).shares_of_parts, **options)
    with ExitStack() as stack:
        table = _read(stack, **given)
        table = _with_progress(table) if given["source"] else table
        _write(summarised(table, given["column"] or "name", estimate), given["output"])


def _checked_options(
    task: str, among: str | None, name_type: str | None, prior: str | None, **given: Any
) -> dict[str, Any]:
    """The predictor's options, once the arguments are known to fit together."""
    from namebook.cli.formats import check_output

    if given["names"] and (given["source"] or given["column"]):
        raise click.UsageError("Give names, or --input and --column, but not both.")
    if given["output"]:
        check_output(given["output"], given["source"])
    if among is not None and task not in AMONG:
        raise click.UsageError(f"--among is for {' and '.join(AMONG)}.")
    if name_type and task != "chinese-gender":
        raise click.UsageError("--name-type is for chinese-gender.")
    options: dict[str, Any] = {"prior": prior}
    if among is not None:
        options[AMONG[task]] = among.replace(",", " ").split()
    return options | ({"name_type": name_type} if name_type else {})


def _read(
    stack: ExitStack,
    names: tuple[str, ...],
    source: Path | None,
    column: str | None,
    encoding: str,
    delimiter: str | None,
    sheet: str | None,
    **_: Any,
) -> "Table":
    from namebook.cli.delimited import read_lines
    from namebook.cli.formats import read_table

    if names:
        return read_lines(names)
    try:
        " ".encode(encoding)  # codecs also has some, such as hex, that are not for text
        encoding = codecs.lookup(encoding).name.removesuffix("-sig")
    except LookupError:
        raise click.UsageError(f"Unknown --encoding {encoding!r}. Try cp1252 or gb18030.") from None
    delimiter = "\t" if delimiter == r"\t" else delimiter
    if delimiter is not None and not (len(delimiter) == 1 and delimiter.isascii()):
        raise click.UsageError("--delimiter must be one ASCII character.")
    if column is None and (source is None or source.suffix.lower() == ".txt"):
        encoding = "utf-8-sig" if encoding == "utf-8" else encoding
        return read_lines(stack.enter_context(click.open_file(source or "-", encoding=encoding)))
    if source is None or not source.is_file():  # a pipe can be read only once
        copy = Path(stack.enter_context(tempfile.TemporaryDirectory()), "input")
        with click.open_file(source or "-", "rb") as piped, copy.open("wb") as kept:
            shutil.copyfileobj(piped, kept)
        source = copy
    return read_table(source, column or "name", encoding, delimiter, sheet)


def _ask() -> str:
    try:
        return input("> ").strip()
    except EOFError:
        return ""


def _with_progress(table: "Table") -> "Table":
    def batches() -> Iterator:
        steps, hidden = 1000, not sys.stderr.isatty()
        with click.progressbar(length=steps, file=sys.stderr, hidden=hidden) as bar:
            for batch, done in table.batches:
                yield batch, done
                bar.update(round(done * steps) - bar.pos)

    return replace(table, batches=batches())


def _write(table: "Table", output: Path | None) -> None:
    from namebook.cli.delimited import write_delimited
    from namebook.cli.formats import write_table
    from namebook.cli.terminal import write_aligned

    if output:
        write_table(table, output)
    elif sys.stdout.isatty():
        write_aligned(table, sys.stdout)
    else:
        write_delimited(table, sys.stdout.buffer, ",")
        sys.stdout.buffer.flush()
    for note in sorted(table.notes):
        click.echo(note, err=True)


def main() -> None:
    """Whatever is wrong with the input, the user gets one line about it."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that scratch files are cleared
    try:
        commands(standalone_mode=False)
    except click.Abort:
        sys.exit(130)
    except click.exceptions.NoArgsIsHelpError as error:
        sys.exit(error.format_message())
    except UnicodeError:
        _fail(
            "The input is not in the encoding that it was read with (UTF-8 by default). Pass "
            "--encoding cp1252 for Western European text, gb18030 for Chinese (GBK), or utf-16."
        )
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except (ValueError, OSError) as error:
        _fail(str(error))


def _fail(message: str, code: int = 1) -> None:
    shown = "".join(sign if sign.isprintable() else " " for sign in message)
    click.echo(f"Error: {' '.join(shown.split())}", err=True)
    sys.exit(code)

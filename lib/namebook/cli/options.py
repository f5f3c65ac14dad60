"""The options that the commands share, and the checks that they fit together."""

import inspect
import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from namebook.predictors.tasks import TASKS

if TYPE_CHECKING:
    from namebook.predictors.base import Predictor

Decorator = Callable[[Callable], Callable]
FILE = click.Path(dir_okay=False, path_type=Path)
NAMED_DELIMITERS = {"tab": "\t", r"\t": "\t", "none": "\x1f"}


def option(*names: str, check: Callable = lambda value: value, **settings: Any) -> Decorator:
    """One that takes a single value. Given two, click itself would keep the last in silence."""

    def once(_: click.Context, __: click.Parameter, values: tuple) -> Any:
        if len(values) > 1:
            raise click.UsageError(f"Give {names[0]} only once.")
        return check(values[0]) if values else None

    return click.option(*names, multiple=True, callback=once, **settings)


def together(*decorators: Decorator) -> Decorator:
    def decorated(command: Callable) -> Callable:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorated


def _encoding(name: str) -> str:
    try:
        " ".encode(name)  # Python also has some codecs, such as hex, that are not for text
    except LookupError:
        raise click.UsageError(f"Unknown --encoding {name!r}. Try cp1252 or gb18030.") from None
    return name


def _delimiter(sign: str) -> str:
    sign = NAMED_DELIMITERS.get(sign, sign)
    if len(sign) != 1 or not sign.isascii() or sign in '"\r\n':
        raise click.UsageError("--delimiter must be one ASCII sign, or tab, or none.")
    return sign


def _task(_: click.Context, __: click.Parameter, task: str) -> str:
    from namebook.cli.formats import READ

    if Path(task).suffix.lower() in READ:
        raise click.UsageError(f"Give a task ({', '.join(TASKS)}), and then --input {task}.")
    return task


def _names(_: click.Context, __: click.Parameter, names: tuple[str, ...]) -> tuple[str, ...]:
    from namebook.cli.formats import NOT_READ, PACKED, READ

    for name in names:
        is_file = os.path.isfile(name)  # noqa: PTH113 (Path's raises for a long name)
        if is_file or Path(name).suffix.lower() in READ + PACKED + NOT_READ:
            raise click.UsageError(f"{name!r} looks like a file. To read it, pass --input {name}.")
    return names


for_reading = together(
    option(
        "--input",
        "source",
        type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path),
        help="A CSV, TSV, Excel, ods or Parquet file, or a text file of one name a line.",
    ),
    click.option(
        "--column",
        "name_columns",
        multiple=True,
        metavar="NAME",
        help="The column of names. Give it twice to join two columns.  [default: name]",
    ),
    click.option(
        "--no-header", is_flag=True, help="The first row is data, and the columns are 1, 2, 3..."
    ),
    option(
        "--encoding",
        check=_encoding,
        metavar="NAME",
        help="Of text that is not UTF-8, such as cp1252 or gb18030.",
    ),
    option(
        "--delimiter",
        check=_delimiter,
        metavar="SIGN",
        help="Between cells, if not a comma, semicolon, tab or |. With none, each line is a name.",
    ),
    option("--sheet", metavar="NAME", help="The sheet to read, where several have the column."),
)
for_predicting = together(
    click.argument("task", callback=_task),
    click.argument("names", nargs=-1, metavar="[NAME]...", callback=_names),
    for_reading,
    option("--output", type=FILE, help="A .csv, .tsv, .xlsx or .parquet file to write."),
    option("--among", metavar="LABELS", help="Answer only with these labels, such as DE,AT,CH."),
    option("--prior", type=click.Choice(["even"]), help="Make all labels equally likely."),
    option("--name-type", type=click.Choice(["auto", "full", "given"]), help="What the names are."),
)


def predictor_options(model: "Predictor", task: str, given: dict[str, Any]) -> dict[str, Any]:
    options = {"prior": given["prior"]}
    if given["among"] is not None:
        if not model.among:
            takers = ", ".join(name for name, each in TASKS.items() if each.among)
            raise click.UsageError(f"--among is for these tasks: {takers}.")
        options[model.among] = given["among"].replace(",", " ").split()
    if given["name_type"]:
        if "name_type" not in inspect.signature(model._settings).parameters:
            raise click.UsageError(f"{task} takes no --name-type.")
        options["name_type"] = given["name_type"]
    return options

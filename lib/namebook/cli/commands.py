"""The `namebook` command. Heavy imports wait until they are needed, so that `--help` is quick."""

import sys
from functools import partial
from pathlib import Path
from typing import Any

import click

from namebook.cli.options import FILE, for_predicting, for_reading, option, predictor_options
from namebook.cli.start import start_lightly
from namebook.predictors.tasks import TASKS, load_task

WHICH_TASKS = f"TASK is one of {', '.join(TASKS)}, or a file that `namebook train` wrote."
EXAMPLES = """\b
Examples:
  namebook predict german-gender Freiheit Mädchen
  namebook predict nationality "Anna Nowak" --top 3
  namebook predict surname-origin --input people.xlsx --column Surname --output origins.xlsx
  namebook shares nationality --input authors.csv --column Name --by Year --level region
  namebook train --input towns.csv --column Town --label State --output towns.npz
  namebook predict towns.npz Oberammergau
"""


@click.group(epilog=EXAMPLES)
@click.version_option(package_name="namebook")
def commands() -> None:
    """Predict how a name or a noun is usually labelled. It works offline."""


@commands.command(epilog=f"{WHICH_TASKS}\n\n{EXAMPLES}")
@for_predicting
@option("--top", type=click.IntRange(min=1), metavar="K", help="Give the K likeliest labels.")
@click.option("--details", is_flag=True, help="Add the task's own columns, such as the article.")
def predict(task: str, top: int | None, details: bool, **given: Any) -> None:
    """Label names, and say how probable each label is.

    Names come from the arguments, from --input, from standard input, or else from a prompt.

    The output has the input's rows, with label, probability and status added. It is a table on a
    terminal, and CSV in a pipe.
    """
    start_lightly(given["names"], given["source"])
    from namebook.cli import streams
    from namebook.cli.labelling import has_details, labelled

    streams.check_output(given["output"], given["source"])
    model = load_task(task)
    is_shown = sys.stdout.isatty() and not given["output"]
    if details and not has_details(model):
        click.echo(f"{task} has no columns of its own, so --details adds none.", err=True)
    details = details or (is_shown and not given["source"])
    options = predictor_options(model, task, given)
    label = partial(model.columns, top=top or 1, details=details, **options)

    is_typed = is_shown and sys.stdin.isatty() and not (given["names"] or given["source"])
    for names in streams.typed_names() if is_typed else [given["names"]]:
        with streams.opened(given | {"names": names}, shows_progress=not is_shown) as table:
            streams.put(labelled(table, given["name_columns"], label), given["output"])
        streams.tell(table.notes)


@commands.command(epilog=f"{WHICH_TASKS}\n\n{EXAMPLES}")
@for_predicting
@option("--by", metavar="COLUMN", help="Give the shares in each group, such as each year.")
@option(
    "--level",
    metavar="LEVEL",
    help="Add labels together: by region or language, or by a file of labels and their groups.",
)
@option(
    "--known",
    metavar="COLUMN",
    help="The true label of a random part of the list, blank elsewhere. It corrects the shares.",
)
def shares(task: str, by: str | None, level: str | None, known: str | None, **given: Any) -> None:
    """Estimate each label's share of a list, with an interval.

    Names come from the arguments, from --input, or from standard input.

    The output has a row for each label, the largest first, and one for names that can't be scored.
    "counted" is how many names get that label from predict, which is a biased guide to its share.
    A terminal shows the smallest shares as one row.
    """
    from namebook.cli import streams
    from namebook.cli.summing import read_level, summarised

    streams.check_output(given["output"], given["source"])
    model = load_task(task)
    options = predictor_options(model, task, given)
    estimate = partial(model.shares_of_parts, level=read_level(level, model), **options)
    is_shown = sys.stdout.isatty() and not given["output"]
    with streams.opened(given, other_columns=(by, known)) as table:
        found = summarised(table, given["name_columns"], by, known, estimate, is_folded=is_shown)
    streams.put(found, given["output"])
    streams.tell(table.notes)


@commands.command(epilog=EXAMPLES)
@for_reading
@option("--label", required=True, metavar="COLUMN", help="The column of labels to learn.")
@option("--output", required=True, type=FILE, help="The .npz file to save the predictor in.")
def train(label: str, output: Path, **given: Any) -> None:
    """Train a predictor on your own list of names and labels.

    It prints how well the predictor does on names that it has not seen. Give the saved file to
    predict or shares, in place of a task.
    """
    from namebook.cli import streams
    from namebook.cli.formats import saving
    from namebook.cli.labelling import trained

    streams.check_output(output, given["source"], endings=(".npz",))
    with streams.opened(given, other_columns=(label,)) as table:
        model = trained(table, given["name_columns"], label)
    with saving(output):
        model.save(output.resolve())
    click.echo(model.report)
    table.notes.add("Saved. To use it: namebook predict {} NAME", output)
    streams.tell(table.notes)

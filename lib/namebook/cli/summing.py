"""`namebook shares`: from a table of names to a table of shares."""

import re
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path

import pandas as pd
import pyarrow as pa

from namebook.cli.formats import read_table
from namebook.cli.header import find_column
from namebook.cli.labelling import name_reader, rounded
from namebook.cli.table import INTEGER, Batch, FileError, Reading, Table, as_text
from namebook.predictors.base import Predictor
from namebook.predictors.levels import Level
from namebook.predictors.share_table import UNSCORED
from namebook.predictors.tally import Part

SMALLEST_SHOWN, FEWEST_SHOWN = 0.01, 3
HEADER_OF_LABELS = re.compile("label|country|code|origin|language", re.IGNORECASE)

Estimate = Callable[[Iterator[Part]], pd.DataFrame]


def summarised(
    table: Table,
    name_columns: tuple[str, ...],
    by: str | None,
    known: str | None,
    estimate: Estimate,
    is_folded: bool,
) -> Table:
    names_in = name_reader(table, name_columns)
    by_at = None if by is None else find_column(table, by, "--by")
    known_at = None if known is None else find_column(table, known, "--known")

    def beside(batch: Batch, at: int | None) -> pd.Series | None:
        return None if at is None else as_text(batch[at]).to_pandas().rename(table.header[at])

    with warnings.catch_warnings(record=True) as warned:
        parts = (Part(names_in(b), beside(b, by_at), beside(b, known_at)) for b in table.batches)
        found = estimate(parts).reset_index()
    for warning in warned:
        table.notes[str(warning.message)] = str(warning.message)
    if is_folded:
        groups = (
            [rows for _, rows in found.groupby(found.columns[0], sort=False, dropna=False)]
            if by
            else [found]
        )
        found = pd.concat(map(_folded, groups))
    columns = [rounded(pa.array(found[name].tolist(), from_pandas=True)) for name in found]
    return Table(list(found.columns), iter([columns]), table.notes, number=INTEGER)


def read_level(level: str | None, model: Predictor) -> Level:
    """A level that the predictor has, or a file's labels and groups, with or without a header."""
    if level is None or level in model.levels:
        return level
    if not (file := Path(level)).exists():
        choices = "".join(f"{name}, " for name in model.levels) + "or " * bool(model.levels)
        raise FileError(
            f"--level must be {choices}a file of labels and their groups: not {level!r}."
        )
    try:
        with file.open("rb") as content:
            table = read_table(content, file.suffix.lower(), Reading(("1",), no_header=True))
            if len(table.header) != 2:
                raise FileError("It must have two columns: a label, and its group.")
            texts = ([as_text(each).fill_null("").to_pylist() for each in b] for b in table.batches)
            rows = [
                row for columns in texts for row in zip(*columns, strict=True) if row[0].strip()
            ]
    except FileError as error:
        raise FileError(f"--level {level}: {error}") from error
    if rows and HEADER_OF_LABELS.search(rows[0][0]):
        del rows[0]
    return pd.Series([group for _, group in rows], [label for label, _ in rows], object)


def _folded(rows: pd.DataFrame) -> pd.DataFrame:
    """The smallest shares as one row. It has no interval, as the ends of theirs don't add up."""
    is_unscored = rows["label"] == UNSCORED
    is_small = ~is_unscored & ~(rows["share"] >= SMALLEST_SHOWN)
    is_small.iloc[:FEWEST_SHOWN] = False
    if is_small.sum() < 2:
        return rows
    small = rows[is_small]
    group = small.iloc[0, : rows.columns.get_loc("label")].to_dict()
    sums = {name: small[name].sum(skipna=False) for name in {"share", "counted", "known"} & {*rows}}
    rest = pd.DataFrame([group | {"label": f"({len(small):,} more)"} | sums])
    return pd.concat([rows[~is_small & ~is_unscored], rest, rows[is_unscored]])

"""Tables, as Markdown: any HTML output would make the page load a script from a CDN."""

import re
from collections.abc import Callable, Iterable, Mapping
from numbers import Integral, Real
from typing import Any

import pandas as pd
from IPython.display import Markdown

from namebook.metrics import Difference, Estimate
from namebook.report.phrases import count, interval, percent, signed


class Markup(str):
    """Markdown of our own, which a table shows as it is."""


def grid(cell: Callable[[Any, Any], Any], rows: Iterable, columns: Iterable) -> pd.DataFrame:
    """A table of `cell(row, column)`. Rows that are tuples make an index of several levels."""
    rows, columns = list(rows), list(columns)
    cells = [[cell(row, column) for column in columns] for row in rows]
    return pd.DataFrame(cells, index=pd.Index(rows), columns=pd.Index(columns))


def table(rows: pd.DataFrame | pd.Series, formats: Mapping[str, str] | None = None) -> Markdown:
    """Show a table. Its index is shown if it has a name.

    Whole numbers are counts, other numbers are shares, and an estimate brings its interval.
    `formats` gives other columns a format, such as `{"Weight": "+.2f"}`.
    """
    rows = pd.DataFrame(rows)
    formats = formats or {}
    cells = {
        str(column): [_cell(value, formats.get(column)) for value in rows[column]]
        for column in rows
    }
    align = ["left" if _is_text(rows[column]) else "right" for column in rows]
    stubs = {
        str(name): _stub(rows.index, level)
        for level, name in enumerate(rows.index.names)
        if name is not None
    }
    text = (
        pd.DataFrame(stubs | cells)
        .rename(columns=escape)
        .to_markdown(index=False, disable_numparse=True, colalign=["left"] * len(stubs) + align)
    )
    return Markdown(re.sub(" {2,}", " ", text))


def escape(text: str) -> str:
    """Keep text from being read as Markdown, HTML, mathematics or a citation."""
    return re.sub(r"([\\`*_\[\]<>|$@~^&{}])", r"\\\1", " ".join(text.split()))


def _is_text(column: pd.Series) -> bool:
    return any(isinstance(value, str) and re.match(r"[^\d+−]", value) for value in column)


def _stub(index: pd.Index, level: int) -> list[str]:
    """One level of the index. An outer label is shown once, at the head of its rows."""
    keys = [key[: level + 1] for key in index.to_frame().itertuples(index=False)]
    is_outer = level < index.nlevels - 1
    return [
        "" if is_outer and key == above else escape(str(key[-1]))
        for above, key in zip([None, *keys], keys, strict=False)
    ]


def _cell(value: Any, number_format: str | None) -> str:
    if isinstance(value, Estimate):
        shown = signed(value.value) if isinstance(value, Difference) else percent(value)
        return f"{shown} <small>{interval(value)}</small>"
    if isinstance(value, Markup):
        return value
    if pd.isna(value):
        return "–"
    if number_format:
        shown = format(value, number_format)
        return re.sub("^-", "−", re.sub(r"^[+-](?=[0.]+$)", "", shown))  # zero has no sign
    if isinstance(value, Integral):
        return count(int(value))
    return percent(float(value)) if isinstance(value, Real) else escape(str(value))

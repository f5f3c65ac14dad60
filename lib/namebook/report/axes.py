"""The parts that several kinds of figure are made of."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, MaxNLocator, StrMethodFormatter

from namebook.metrics import Difference, Estimate
from namebook.report.style import book_figure, looks


@contextmanager
def panel_figure(panels: int, height: float) -> Iterator[tuple[Figure, list[Axes]]]:
    """A figure with two panels to a row. `height` is that of the first row, with the legend."""
    rows = math.ceil(panels / 2)
    with book_figure(height + (rows - 1) * (height - 0.7)) as figure:
        yield figure, [figure.add_subplot(rows, min(panels, 2), at + 1) for at in range(panels)]


def draw_curves(axes: Axes, scores: pd.DataFrame, label: str, log: bool, shares: bool) -> None:
    for name, (colour, marker) in zip(scores, looks([*scores]), strict=True):
        known = scores[name].dropna()
        value, low, high = bounds(known)
        axes.fill_between(known.index, low, high, color=colour, alpha=0.16, linewidth=0)
        axes.plot(known.index, value, color=colour, label=name, marker=marker * (len(known) < 30))
    axes.set(xlabel=scores.index.name, ylabel=label, xscale="log" if log else "linear")
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.10g}" if log else "{x:g}"))
    if log and scores.index.max() < 100 * scores.index.min():  # too few powers of ten
        axes.xaxis.set_major_locator(LogLocator(subs=(1, 3)))
        axes.xaxis.set_minor_formatter("")
    if not log and scores.index.dtype.kind == "i":
        axes.locator_params(axis="x", integer=True)
    axes.grid(axis="y")
    if shares:
        scale_as_shares(axes.yaxis, scores, ticks=6)


def bounds(scores: pd.Series) -> np.ndarray:
    rows = [(s.value, s.low, s.high) if isinstance(s, Estimate) else (s, s, s) for s in scores]
    return np.array(rows, dtype=float).T


def scale_as_shares(axis: Axis, scores: pd.DataFrame, ticks: int) -> None:
    unit = "" if isinstance(scores.iloc[0, 0], Difference) else "%"
    axis.set_major_locator(MaxNLocator(ticks, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(lambda share, _: f"{round(share * 100, 6):zg}{unit}".replace("-", "−"))


def add_legend(figure: Figure, *all_axes: Axes) -> None:
    """One entry for each series, if there are several."""
    entries = {
        label: handle
        for axes in all_axes
        for handle, label in zip(*axes.get_legend_handles_labels(), strict=True)
    }
    if len(entries) > 1:
        figure.legend(entries.values(), entries, loc="outside upper center", ncols=4)

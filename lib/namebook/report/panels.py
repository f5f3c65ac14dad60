"""Figures with a panel for each task."""

from collections.abc import Mapping

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, LogLocator, NullLocator, PercentFormatter

from namebook.report.axes import add_legend, bounds, draw_curves, panel_figure, scale_as_shares
from namebook.report.style import MUTED, looks


def curve_panels(
    panels: Mapping[str, pd.DataFrame], label: str, of_shares: bool = False, diagonal: bool = False
) -> Figure:
    """As `curves`, for each table. The index has counts, or with `of_shares` shares."""
    with panel_figure(len(panels), 3.6) as (figure, all_axes):
        for at, (axes, (title, scores)) in enumerate(zip(all_axes, panels.items(), strict=True)):
            if diagonal:
                axes.plot([0, 1], [0, 1], color=MUTED, linewidth=1, linestyle="--")
            draw_curves(axes, scores, "" if at % 2 else label, log=not of_shares, shares=True)
            axes.set_title(title)
            if of_shares:
                axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
            else:
                axes.set_xticks(scores.index)
                axes.xaxis.set_minor_locator(NullLocator())
        add_legend(figure, *all_axes)
    return figure


def trade_offs(panels: Mapping[str, pd.DataFrame], gain: str, cost: str) -> Figure:
    """Each table has a row for each model, with an estimate under `gain` and a number under `cost`.

    All panels have one logarithmic scale of cost.
    """
    with panel_figure(len(panels), 3.6) as (figure, all_axes):
        for at, (axes, (title, table)) in enumerate(zip(all_axes, panels.items(), strict=True)):
            table = table.dropna(subset=cost)
            points = zip(table.index, table[cost], *bounds(table[gain]), strict=True)
            for name, price, value, low, high in points:
                ((colour, marker),) = looks([name])
                axes.vlines(price, low, high, color=colour, linewidth=1.2)
                # Hollow, so that no marker hides another.
                axes.plot(price, value, marker, color=colour, label=name, ms=7, mfc="none", mew=1.6)
            axes.sharex(all_axes[0])
            axes.set(title=title, xscale="log", xlabel=cost, ylabel="" if at % 2 else gain)
            axes.xaxis.set_major_locator(LogLocator(numticks=6))
            axes.xaxis.set_minor_locator(NullLocator())
            axes.xaxis.set_major_formatter(lambda x, _: _short(x))
            axes.grid()
            scale_as_shares(axes.yaxis, table[[gain]], ticks=5)
        add_legend(figure, *all_axes)
    return figure


def _short(number: float) -> str:
    return f"{number:g}" if number < 1000 else EngFormatter(sep="")(number)

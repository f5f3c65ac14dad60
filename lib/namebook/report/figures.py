"""The book's figures. Each takes a table with a column for each series."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.ticker import PercentFormatter

from namebook.metrics import Difference
from namebook.report.axes import add_legend, bounds, draw_curves, panel_figure, scale_as_shares
from namebook.report.style import INK, MUTED, PAPER, RULE, SHADES, STACKED, book_figure, looks


def dots(
    panels: pd.DataFrame | Mapping[str, pd.DataFrame],
    label: str = "Accuracy",
    compact: bool = False,
    same_scale: bool = True,
) -> Figure:
    """Estimates as dots with intervals, a row for each row. Several tables stand side by side.

    `compact` draws the series of a row on one line, for tables of many rows.
    """
    tables = {"": panels} if isinstance(panels, pd.DataFrame) else panels
    first = next(iter(tables.values()))
    series = first.shape[1]
    offsets = (np.arange(series) - (series - 1) / 2) * (not compact) * 0.6 / max(series, 2)
    with book_figure(1.15 + len(first) * (0.22 if compact else 0.24 + 0.1 * series)) as figure:
        row_of_axes = figure.subplots(
            1, len(tables), sharex=same_scale, sharey=True, squeeze=False
        )[0]
        for axes, (title, scores) in zip(row_of_axes, tables.items(), strict=True):
            rows = np.arange(len(scores))
            if compact:
                axes.hlines(rows, scores.min(axis=1), scores.max(axis=1), color=RULE, linewidth=3)
            for name, (colour, marker), offset in zip(
                scores, looks([*scores]), offsets, strict=True
            ):
                value, low, high = bounds(scores[name])
                axes.hlines(rows + offset, low, high, color=colour)
                axes.plot(value, rows + offset, marker, color=colour, label=name)
            axes.set_yticks(rows, scores.index)
            axes.set_yticks(rows[1:] - 0.5, minor=True)
            axes.set(title=title, xlabel=label, ylim=(len(scores) - 0.5, -0.5))
            axes.grid(axis="x")
            axes.grid(axis="y", which="minor", linestyle=":")
            scale_as_shares(axes.xaxis, scores, ticks=6 // len(tables) + 1)
            if isinstance(scores.iloc[0, 0], Difference):
                axes.axvline(0, color=MUTED, linewidth=1)
        add_legend(figure, row_of_axes[0])
    return figure


def curves(
    scores: pd.DataFrame, label: str = "Accuracy", log: bool = True, shares: bool = True
) -> Figure:
    """Shares, or other numbers, against the index, with a band where they are estimates."""
    with book_figure(3.3) as figure:
        axes = figure.subplots()
        draw_curves(axes, scores, label, log, shares)
        add_legend(figure, axes)
    return figure


def histograms(shares: pd.DataFrame, label: str, counted: str) -> Figure:
    """How each column's shares are spread between 0 and 1."""
    with book_figure(2.9) as figure:
        axes = figure.subplots()
        for name, (colour, _) in zip(shares, looks([*shares]), strict=True):
            heights, edges = np.histogram(shares[name].dropna(), bins=40, range=(0, 1))
            axes.stairs(heights, edges, color=colour, fill=True, alpha=0.2)
            axes.stairs(heights, edges, color=colour, linewidth=1.6, label=name)
        axes.set(xlabel=label, ylabel=counted, xlim=(0, 1))
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(axis="y")
        add_legend(figure, axes)
    return figure


def reliability_diagrams(panels: Mapping[str, Mapping[str, pd.Series]], label: str) -> Figure:
    """Shares found against probabilities stated. A calibrated model keeps to the diagonal."""
    with panel_figure(len(panels), 3.7) as (figure, all_axes):
        for axes, (title, models) in zip(all_axes, panels.items(), strict=True):
            axes.plot([0, 1], [0, 1], color=MUTED, linewidth=1, linestyle="--")
            for name, (colour, marker) in zip(models, looks([*models]), strict=True):
                axes.plot(models[name], color=colour, marker=marker, label=name)
            axes.set(title=title, xlabel=f"Stated probability of being {label}")
            axes.grid()
            for axis in (axes.xaxis, axes.yaxis):
                axis.set_major_formatter(PercentFormatter(1))
        for axes in all_axes[::2]:
            axes.set_ylabel(f"Share that is {label}")
        add_legend(figure, *all_axes)
    return figure


def beliefs(words: Mapping[str, pd.DataFrame]) -> Figure:
    """For each word, stacked probabilities. A table has a row for each letter, named after it."""
    with book_figure(0.6 + 1.2 * len(words)) as figure:
        column_of_axes = figure.subplots(len(words), squeeze=False)[:, 0]
        longest = max(map(len, words.values()))
        for axes, (title, shares) in zip(column_of_axes, words.items(), strict=True):
            places, below = np.arange(len(shares)), shares.cumsum(axis=1) - shares
            for name, colour in zip(shares, STACKED, strict=False):
                axes.bar(places, shares[name], 0.9, below[name], color=colour, label=name)
            axes.set_xticks(places, shares.index, color=INK, fontsize=13)
            axes.tick_params(length=0)
            axes.set(title=title, xlim=(-0.5, longest - 0.5), ylim=(0, 1), yticks=[0, 1])
            axes.yaxis.set_major_formatter(PercentFormatter(1))
            axes.spines["bottom"].set_visible(False)
        add_legend(figure, column_of_axes[0])
    return figure


def confusions(panels: Mapping[str, pd.DataFrame], blocks: Sequence[int] = ()) -> Figure:
    """Tables of shares, one above another. `blocks` has the sizes of groups of classes to frame."""
    with book_figure(5.9 * len(panels)) as figure:
        column_of_axes = figure.subplots(len(panels), squeeze=False)[:, 0]
        for axes, (title, shares) in zip(column_of_axes, panels.items(), strict=True):
            axes.imshow(
                shares**0.5, cmap=SHADES, vmin=0, vmax=1, aspect="auto"
            )  # lifts small shares
            for (row, column), share in np.ndenumerate(shares):
                if share >= 0.03:
                    colour = PAPER if share > 0.35 else INK
                    look = {"ha": "center", "va": "center", "fontsize": 7.5, "color": colour}
                    axes.text(column, row, f"{share * 100:.0f}", look)
            for size, end in zip(blocks, np.cumsum(blocks) - 0.5, strict=True):
                axes.add_patch(Rectangle((end, end), -size, -size, fill=False, ec=INK, lw=0.7))
            slant = {"rotation": 50, "ha": "right"} if len(shares.columns[0]) > 3 else {}
            axes.set_xticks(range(shares.shape[1]), shares.columns, size=8.5, color=INK, **slant)
            axes.set_yticks(range(len(shares)), shares.index, fontsize=8.5)
            axes.set(title=title, xlabel=shares.columns.name, ylabel=shares.index.name)
            axes.tick_params(length=0)
            axes.spines[:].set(visible=True, color=RULE)
    return figure


def trials(searches: Mapping[str, Sequence[Mapping]]) -> Figure:
    """Each trial's dev accuracy, epoch by epoch, up to where it was stopped."""
    with book_figure(3.4) as figure:
        row_of_axes = figure.subplots(1, len(searches), sharey=True, squeeze=False)[0]
        for axes, (name, history) in zip(row_of_axes, searches.items(), strict=True):
            for trial in sorted(history, key=lambda trial: trial["best"]):
                curve = pd.Series(trial["dev accuracy"]).rename(lambda epoch: epoch + 1)
                colour, width = (looks([name])[0][0], 2.4) if trial["best"] else (MUTED, 0.8)
                axes.plot(curve, "o-", color=colour, linewidth=width, markevery=[-1], markersize=4)
            axes.set(title=name, xlabel="Epoch")
            axes.locator_params(axis="x", integer=True)
            axes.grid(axis="y")
        row_of_axes[0].set_ylabel("Dev accuracy")
        row_of_axes[0].yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return figure

"""The book's main result in one picture."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from namebook.report.axes import add_legend, bounds
from namebook.report.style import INK, MODELS, MUTED, RULE, book_figure

SERIES: dict[str, tuple[str, dict]] = {
    "published": ("Published", {"marker": "D", "color": INK, "mfc": "none", "ms": 9}),
    "rerun": ("The study's model, run by us", {"marker": "s", "color": "#882255", "ms": 7}),
    "best": ("Our best", {"marker": "o", "color": MODELS["Predictor"][0], "ms": 7}),
}


def overview(results: pd.DataFrame) -> Figure:
    """A line for each `Result`, under the name of its study."""
    is_first = ~results["study"].duplicated()
    places = pd.Series(np.arange(len(results)) + 1.1 * is_first.cumsum(), results.index)
    with book_figure(0.9 + 0.27 * places.max()) as figure:
        axes = figure.subplots()
        shown = pd.DataFrame(index=results.index)
        for column, (label, look) in SERIES.items():
            known = results[column].dropna()
            value, low, high = bounds(known)
            axes.hlines(places[known.index], low, high, color=look["color"])
            axes.plot(value, places[known.index], linestyle="", label=label, **look)
            shown[column] = pd.Series(value, known.index)
        axes.hlines(places, shown.min(axis=1), shown.max(axis=1), color=RULE, linewidth=5, zorder=1)
        axes.set_yticks(places, results["test"], fontsize=10)
        axes.set_yticks(places[is_first] - 0.9, results["study"][is_first], minor=True)
        axes.tick_params(axis="y", which="major", labelcolor=MUTED)
        axes.tick_params(axis="y", which="minor", labelsize=11.5)
        for top in places[is_first].iloc[1:] - 1.5:
            axes.axhline(top, color=RULE, linewidth=1)
        axes.set(ylim=(places.max() + 0.7, -0.4), xlim=(None, 1))
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.grid(axis="x", linestyle=":")
        add_legend(figure, axes)
    return figure

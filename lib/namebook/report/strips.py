"""A figure for more classes than a dot plot has rows for."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.patheffects import withStroke
from matplotlib.ticker import PercentFormatter

from namebook.report.style import INK, MODELS, PAPER, RULE, book_figure

LABEL_WIDTH, LANE_HEIGHT = 0.05, 0.15


def strips(shares: pd.Series, of_groups: pd.Series, label: str, group_label: str) -> Figure:
    """Short labels, each placed at its share, in a strip for each group.

    `shares` is indexed by group and label. A mark shows the group's own share, from `of_groups`.
    """
    groups = {group: shares[group].sort_values(kind="stable") for group in of_groups.index}
    lanes = {group: _lanes(members.to_numpy()) for group, members in groups.items()}
    heights = np.array([used.max() + 1.7 for used in lanes.values()])
    middles = heights.cumsum() - heights / 2
    with book_figure(1.35 + LANE_HEIGHT * heights.sum()) as figure:
        axes, halo = figure.subplots(), [withStroke(linewidth=2.5, foreground=PAPER)]
        for (group, members), middle in zip(groups.items(), middles, strict=True):
            places = middle + lanes[group] - lanes[group].max() / 2
            for (name, share), place in zip(members.items(), places, strict=True):
                axes.text(
                    share,
                    place,
                    name,
                    ha="center",
                    va="center",
                    fontsize=8.5,
                    color=INK,
                    path_effects=halo,
                )
        colour = MODELS["Predictor"][0]
        ends = middles - heights / 2, middles + heights / 2
        axes.vlines(of_groups, *ends, color=colour, linewidth=4, alpha=0.55, label=group_label)
        axes.hlines(heights.cumsum()[:-1], -0.03, 1.03, color=RULE, linewidth=1)
        axes.set_yticks(middles, of_groups.index, fontsize=9.5)
        axes.set(xlim=(-0.03, 1.03), ylim=(heights.sum(), 0), xlabel=label)
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.tick_params(axis="x", labeltop=True)
        axes.grid(axis="x", linestyle=":")
        figure.legend(loc="outside upper right")
    return figure


def _lanes(ascending: np.ndarray) -> np.ndarray:
    """For each place, the first lane in which its label covers no other."""
    free_from, lanes = np.full(len(ascending), -np.inf), []
    for place in ascending:
        lanes.append(np.argmax(free_from <= place))
        free_from[lanes[-1]] = place + LABEL_WIDTH
    return np.array(lanes)

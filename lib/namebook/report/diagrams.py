"""Diagrams that explain a method. They are narrow enough to be read whole on a phone."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise, product

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch, Rectangle
from matplotlib.patheffects import withStroke
from matplotlib.ticker import PercentFormatter
from numpy.typing import ArrayLike

from namebook.report.style import (
    ACCENT,
    INK,
    MUTED,
    NARROW,
    OTHERS,
    PAPER,
    SHADES,
    TINT,
    book_figure,
)

type Rows = Mapping[str, Sequence[str]]
type Place = tuple[int, int]  # a row, and a box in it

CAPTIONS, LINE, ARROW = 0.95, 0.18, 0.3  # inches: for the rows' captions, a line of text, an arrow


def flow(rows: Rows, arrows: Sequence[tuple[Place, Place]] | None = None) -> Figure:
    """Rows of boxes, each with its caption. An empty text leaves a gap.

    Unless `arrows` are given, rows of one length are joined box by box, and others each to each.
    """
    heights = [LINE * max(text.count("\n") + 1.8 for text in row) for row in rows.values()]
    tops = np.cumsum([0, *np.add(heights, ARROW)])
    with book_figure(tops[-1] - ARROW + 0.2, NARROW) as figure:
        axes, boxes = figure.add_axes((0, 0, 1, 1)), {}
        figure.set_layout_engine("none")
        axes.set(xlim=(0, NARROW), ylim=(tops[-1] - ARROW + 0.1, -0.1))
        axes.axis("off")
        for at, (caption, row) in enumerate(rows.items()):
            middle, step = tops[at] + heights[at] / 2, (NARROW - CAPTIONS) / len(row)
            axes.text(0.02, middle, caption, va="center", color=MUTED, size=9.5)
            for place, text in enumerate(row):
                left = CAPTIONS + place * step + 0.08
                boxes[at, place] = box = Rectangle((left, tops[at]), step - 0.16, heights[at])
                if text:
                    edge = ACCENT if at == len(rows) - 1 else MUTED
                    shape = (
                        box.xy,
                        box.get_width(),
                        box.get_height(),
                        "round,pad=0,rounding_size=0.05",
                    )
                    axes.add_patch(FancyBboxPatch(*shape, facecolor=TINT, edgecolor=edge, zorder=2))
                    shown = re.sub(r"-(?=\d)", "−", text)
                    axes.text(
                        left + step / 2 - 0.08, middle, shown, ha="center", va="center", size=10
                    )
        look = {
            "arrowstyle": "-|>",
            "color": MUTED,
            "shrinkA": 0,
            "shrinkB": 0,
            "mutation_scale": 8,
        }
        for source, target in _usual_arrows(rows) if arrows is None else arrows:
            start, end = _ends(boxes[source], boxes[target])
            axes.annotate("", end, start, arrowprops=look, zorder=1)
    return figure


def number_grid(values: pd.DataFrame, form: str = "g", marked: Collection[Place] = ()) -> Figure:
    """A small table of numbers, shaded by size, with a frame around the `marked` cells."""
    with book_figure(0.75 + 0.38 * len(values), NARROW) as figure:
        axes, numbers = figure.subplots(), values.to_numpy(float)
        axes.imshow(numbers, cmap=SHADES, vmax=2 * numbers.max() - numbers.min(), aspect="auto")
        for (row, column), number in np.ndenumerate(numbers):
            axes.text(column, row, format(number, form).replace("-", "−"), ha="center", va="center")
        for row, column in marked:
            frame = Rectangle((column - 0.46, row - 0.46), 0.92, 0.92, fill=False, ec=ACCENT, lw=2)
            axes.add_patch(frame)
        axes.set_xticks(range(values.shape[1]), values.columns, color=INK)
        axes.set_yticks(range(len(values)), values.index)
        axes.set(xlabel=values.columns.name, ylabel=values.index.name)
        axes.xaxis.tick_top()
        axes.xaxis.set_label_position("top")
        axes.tick_params(length=0)
        axes.spines["bottom"].set_visible(False)
    return figure


def margin(points: pd.DataFrame, labels: pd.Series, weights: ArrayLike, bias: float) -> Figure:
    """Named points with two features, a linear boundary, and its margin of one on each side."""
    with book_figure(4.0, NARROW) as figure:
        axes = figure.subplots()
        for (label, own), (colour, marker) in zip(points.groupby(labels), OTHERS, strict=False):
            axes.plot(*own.to_numpy().T, marker, color=colour, label=label)
        for name, (across, up) in points.iterrows():
            axes.annotate(
                str(name),
                (across, up),
                (0, 5),
                textcoords="offset points",
                ha="center",
                size=9.5,
                path_effects=[withStroke(linewidth=4, foreground=PAPER)],
            )
        axes.margins(0.18)
        axes.locator_params(integer=True)
        plane = np.meshgrid(axes.get_xlim(), axes.get_ylim())
        scores = np.dstack(plane) @ np.asarray(weights) + bias
        axes.contourf(*plane, scores, [-1, 1], colors=[TINT], zorder=0)
        axes.contour(
            *plane,
            scores,
            [-1, 0, 1],
            colors=[MUTED, ACCENT, MUTED],
            linestyles=[":", "-", ":"],
            linewidths=1.2,
            zorder=1,
        )
        axes.set(xlabel=points.columns[0], ylabel=points.columns[1])
        figure.legend(loc="outside upper center", ncols=2)
    return figure


def resampled(shares: ArrayLike, label: str) -> Figure:
    """How a share varies over resamples, with the middle 95% marked."""
    with book_figure(2.6, NARROW) as figure:
        axes = figure.subplots()
        axes.hist(shares, bins=30, color=SHADES(0.5), edgecolor=PAPER)
        for end in np.quantile(np.asarray(shares), [0.025, 0.975]):
            axes.axvline(end, color=ACCENT)
        axes.set(xlabel=label, ylabel="Resamples")
        axes.locator_params(axis="x", nbins=5)
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=1))
    return figure


def _usual_arrows(rows: Rows) -> Iterator[tuple[Place, Place]]:
    filled = [[at for at, text in enumerate(row) if text] for row in rows.values()]
    for at, (above, below) in enumerate(pairwise(filled)):
        pairs = (
            zip(above, below, strict=True) if len(above) == len(below) else product(above, below)
        )
        yield from (((at, first), (at + 1, second)) for first, second in pairs)


def _ends(source: Rectangle, target: Rectangle) -> tuple[tuple[float, float], ...]:
    """Sideways within a row. Otherwise downwards, and as near to upright as the boxes allow."""
    first, second = source.get_bbox(), target.get_bbox()
    if first.y0 == second.y0:
        return (first.x1, first.intervaly.mean()), (second.x0, first.intervaly.mean())

    def towards(box: Rectangle, across: float) -> float:
        reach = 0.4 * box.get_width()
        return float(np.clip(across, box.get_center()[0] - reach, box.get_center()[0] + reach))

    if source.get_width() > target.get_width():
        end = target.get_center()[0]
        return (towards(source, end), first.y1), (end, second.y0)
    start = source.get_center()[0]
    return (start, first.y1), (towards(target, start), second.y0)

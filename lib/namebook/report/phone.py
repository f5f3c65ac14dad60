"""A chart laid out again for a phone, where the wide one would be too small to read."""

import base64
import io
import textwrap

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from PIL import Image

from namebook.report.style import NARROW

DOTS_AN_INCH = 192
ROW_LABEL, AXIS_LABEL, FULL_LINE = 19, 34, 40  # characters that fit
LEGEND, LINE = 0.6, 0.25  # inches
MOST_TEXTS = 30


def for_phone(figure: Figure) -> str:
    """A PNG in base 64, for which `figure` is changed. It is empty if the figure should stay.

    That goes for one that is narrow already, and for a dense one, which has to scroll.
    """
    is_dense = any(axes.images or len(axes.texts) > MOST_TEXTS for axes in figure.axes)
    if is_dense or figure.get_figwidth() <= NARROW:
        return ""
    panels = [axes for axes in figure.axes if axes.get_subplotspec()]
    height = _stack(figure, panels) * max(map(_fit_labels, panels))
    figure.set_size_inches(NARROW, height + LINE * _fold_legend(figure))
    drawn, packed = io.BytesIO(), io.BytesIO()
    figure.savefig(drawn, format="png", dpi=DOTS_AN_INCH, bbox_inches="tight")
    Image.open(drawn).convert("RGB").quantize(128).save(packed, "png", optimize=True)
    return base64.b64encode(packed.getvalue()).decode()


def _stack(figure: Figure, panels: list[Axes]) -> float:
    """Put the panels one above another, each with its own labels. Gives the height they need."""
    grid = panels[0].get_gridspec()
    if grid is None or grid.ncols == 1:
        return figure.get_figheight()
    column = figure.add_gridspec(len(panels), 1)
    for place, axes in enumerate(panels):
        axes.set_subplotspec(column[place])
        axes.set_ylabel(panels[0].get_ylabel())
        axes.tick_params(labelleft=True)
    return LEGEND + (figure.get_figheight() - LEGEND) / grid.nrows * len(panels)


def _fit_labels(axes: Axes) -> float:
    """Gives how many times as tall the panel must become."""
    axes.set_title(textwrap.fill(axes.get_title("left"), FULL_LINE), loc="left")
    axes.set_xlabel(textwrap.fill(axes.get_xlabel(), AXIS_LABEL))
    if isinstance(ticks := axes.xaxis.get_major_locator(), MaxNLocator):
        ticks.set_params(nbins=5)
    labels = [label.get_text() for label in axes.get_yticklabels()]
    if max(map(len, labels), default=0) <= ROW_LABEL and "\n" not in "".join(labels):
        return 1
    axes.set_yticks(axes.get_yticks(), [textwrap.fill(label, ROW_LABEL) for label in labels])
    return 1.35


def _fold_legend(figure: Figure) -> int:
    """Gives how many more lines it takes."""
    if not figure.legends:
        return 0
    legend = figure.legends.pop()
    labels = [text.get_text() for text in legend.get_texts()]
    columns = max(1, FULL_LINE // (max(map(len, labels)) + 4))
    handles = filter(None, legend.legend_handles)
    figure.legend(list(handles), labels, loc="outside upper center", ncols=columns)
    return (len(labels) - 1) // columns

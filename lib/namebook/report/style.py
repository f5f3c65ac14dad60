"""One look for every figure, and one colour for each model throughout the book."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import matplotlib.pyplot as plt
from matplotlib import font_manager
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from noto_cjk_sans_otc import FONT_PATH

INK, MUTED, RULE, PAPER = "#22201d", "#6b655c", "#e4dfd5", "#fdfcf9"
TINT, ACCENT = "#f6f3ec", "#a8321f"
WIDTH, NARROW = 7.0, 4.4  # inches

# Mostly Okabe and Ito's colours, which stay apart under colour blindness. Markers differ too.
MODELS = {
    "Majority": ("#999999", "x"),
    "Lookup": ("#E69F00", "s"),
    "Naive Bayes": ("#0072B2", "o"),
    "Laplace": ("#0072B2", "o"),
    "Good-Turing": ("#56B4E9", "v"),
    "Regression": ("#D55E00", "D"),
    "Released Naive Bayes": ("#00304D", "s"),
    "Naive Bayes, recalibrated": ("#56B4E9", "v"),
    "Released regression": ("#EE8866", "D"),
    "BoW": ("#999933", "s"),
    "CNN": ("#332288", "^"),
    "LSTM": ("#CC79A7", "o"),
    "Embedding LR": ("#8C510A", "v"),
    "GRU": ("#56B4E9", "P"),
    "Last-part lookup": ("#E69F00", "s"),
    "Suffix regression": ("#D55E00", "D"),
    "k-NN": ("#999933", "^"),
    "SVM": ("#D55E00", "D"),
    "Linear": ("#D55E00", "D"),
    "fastText": ("#8C510A", "v"),
    "BERT-base": (INK, "P"),
    "mBERT": ("#882255", "X"),
    "T5-small": (MUTED, "*"),
    "EM": ("#009E73", "o"),
    "Predictor": ("#009E73", "o"),
}
# Series that are not models take no model's colour.
OTHERS = [(INK, "o"), ("#A39B8B", "s"), ("#882255", "^"), ("#44AA99", "v")]
SHADES = LinearSegmentedColormap.from_list("shades", [PAPER, "#7FB2D1", "#00304D"])
STACKED = ["#3B3835", "#C98BA9", "#BFE0D8"]  # three classes in one bar, from dark to light


def looks(series: list[str]) -> list[tuple[str, str]]:
    """A colour and a marker for each series."""
    others = iter(OTHERS)
    return [MODELS.get(name) or next(others) for name in series]


@contextmanager
def book_figure(height: float, width: float = WIDTH) -> Iterator[Figure]:
    """A figure in the book's style. A character that no font has is an error."""
    plt.rcParams.update(_settings())
    figure = plt.figure(figsize=(width, height), layout="constrained")
    try:
        yield figure
        with warnings.catch_warnings():
            warnings.filterwarnings("error", "Glyph .* missing")
            figure.draw_without_rendering()
    finally:
        plt.close(figure)  # the notebook shows it once, as the cell's value


@cache
def _settings() -> dict:
    latin = Path(sys.prefix, "fonts").glob("Inter-Regular.ttf")  # only in the conda environment
    fonts = [str(font) for font in [*latin, FONT_PATH]]
    for font in fonts:
        font_manager.fontManager.addfont(font)
    return {
        "font.family": [font_manager.FontProperties(fname=font).get_name() for font in fonts],
        "font.size": 11,
        "text.color": INK,
        "figure.facecolor": PAPER,
        "axes.facecolor": PAPER,
        "axes.edgecolor": MUTED,
        "axes.labelcolor": MUTED,
        "axes.titlesize": 11,
        "figure.constrained_layout.wspace": 0.06,
        "axes.titlelocation": "left",
        "axes.axisbelow": True,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.spines.left": False,
        "grid.color": RULE,
        "xtick.color": MUTED,
        "ytick.labelcolor": INK,
        "ytick.major.size": 0,
        "ytick.minor.size": 0,
        "legend.frameon": False,
        "legend.handletextpad": 0.4,
        "legend.columnspacing": 1.4,
        "lines.linewidth": 1.6,
        "lines.markersize": 5,
    }

"""The book's tables, figures and phrases. Chapters import them from here."""

from namebook.report.checks import soften_checks, the_text_says
from namebook.report.diagrams import flow, margin, number_grid, resampled
from namebook.report.figures import (
    beliefs,
    confusions,
    curves,
    dots,
    histograms,
    reliability_diagrams,
    trials,
)
from namebook.report.listing import listing
from namebook.report.panels import curve_panels, trade_offs
from namebook.report.phrases import count, extent, interval, percent, pinyin, points, signed, span
from namebook.report.playground import playground
from namebook.report.published import beside_published, examples_beside_published, published
from namebook.report.strips import strips
from namebook.report.tables import grid, table
from namebook.report.verdicts import Claim, Finding, Result, conclusions, verdicts

__all__ = [
    "Claim",
    "Finding",
    "Result",
    "beliefs",
    "beside_published",
    "conclusions",
    "confusions",
    "count",
    "curve_panels",
    "curves",
    "dots",
    "examples_beside_published",
    "extent",
    "flow",
    "grid",
    "histograms",
    "interval",
    "listing",
    "margin",
    "number_grid",
    "percent",
    "pinyin",
    "playground",
    "points",
    "published",
    "reliability_diagrams",
    "resampled",
    "signed",
    "soften_checks",
    "span",
    "strips",
    "table",
    "the_text_says",
    "trade_offs",
    "trials",
    "verdicts",
]

"""The book's tables, figures and phrases. Chapters import them from here."""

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
from namebook.report.phrases import count, interval, percent, pinyin, points, signed, span
from namebook.report.published import beside_published, examples_beside_published, published
from namebook.report.strips import strips
from namebook.report.tables import grid, table
from namebook.report.verdicts import Claim, verdicts

__all__ = [
    "Claim",
    "beliefs",
    "beside_published",
    "confusions",
    "count",
    "curves",
    "dots",
    "examples_beside_published",
    "grid",
    "histograms",
    "interval",
    "listing",
    "percent",
    "pinyin",
    "points",
    "published",
    "reliability_diagrams",
    "signed",
    "span",
    "strips",
    "table",
    "trials",
    "verdicts",
]

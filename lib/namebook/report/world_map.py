"""A share for each country, on a map."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd
from countryinfo import CountryInfo
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from namebook.report.style import MUTED, PAPER, RULE, book_figure

SMALL = 20_000  # square kilometres, below which a country is also drawn as a dot


def world_map(shares: pd.Series, label: str) -> Figure:
    """`shares` is indexed by ISO 3166-1 alpha-2 codes. Other countries are grey."""
    colours = ScalarMappable(Normalize(0, 1), "viridis_r")
    with book_figure(3.9) as figure:
        axes = figure.subplots()
        for country in CountryInfo.all().values():
            code = country.get("ISO", {}).get("alpha2")
            colour = colours.to_rgba(shares[code]) if code in shares else RULE
            outlines = list(_outlines(country))
            for outline in outlines:
                axes.fill(*_projected(outline), facecolor=colour, edgecolor=PAPER, linewidth=0.25)
            is_dot = not outlines or (country.get("area") or 0) < SMALL
            if code in shares and is_dot and country.get("latlng"):
                spot = _projected(np.array([country["latlng"][::-1]]))
                axes.plot(*spot, "o", color=colour, markersize=3.5, mec=MUTED, mew=0.3)
        axes.set(xlim=(-3.05, 3.15), ylim=(-0.85, 1.05), aspect=1.4)
        axes.axis("off")
        figure.colorbar(
            colours,
            ax=axes,
            location="bottom",
            shrink=0.6,
            aspect=30,
            label=label,
            format=PercentFormatter(1),
        )
    return figure


def _outlines(country: Mapping[str, Any]) -> Iterator[np.ndarray]:
    for feature in (country.get("geoJSON") or {}).get("features", []):
        shape = feature["geometry"]
        parts = shape["coordinates"] if shape["type"] == "MultiPolygon" else [shape["coordinates"]]
        yield from (np.array(rings[0]) for rings in parts)


def _projected(degrees: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """From longitude and latitude, by Wagner's first projection, which keeps areas true."""
    longitude, latitude = np.radians(degrees).T
    angle = np.arcsin(np.sqrt(3) / 2 * np.sin(latitude))
    return longitude * np.cos(angle), angle

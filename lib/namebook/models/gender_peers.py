"""Two free packages that look up a given name's gender. Each answers F, M or nothing."""

from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from gender_guesser.detector import Detector
from nomquamgender import NBGC

GUESSES = {"female": "F", "mostly_female": "F", "male": "M", "mostly_male": "M"}


def nomquamgender(given: pd.Series, least: float = 0.5) -> pd.Series:
    """It answers where a gender's probability is above `least`. Its own default is 0.9."""
    female = np.array(NBGC().get_pgf(given.tolist()), float)
    labels = pd.Series(np.where(female > 0.5, "F", "M"), given.index)
    return labels.where(np.maximum(female, 1 - female) > least)


def gender_guesser(given: pd.Series) -> pd.Series:
    """It is asked for the whole given name and, failing that, for its first word."""
    whole, first = (
        names.map(_detector().get_gender).map(GUESSES)
        for names in (given, given.str.replace("[ -].*", "", regex=True))
    )
    return whole.where(whole.notna(), first)


@cache
def _detector() -> Any:
    return Detector(case_sensitive=False)

"""A caller's beliefs about the labels before any name is seen, as a term to add to the scores."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

import numpy as np
import pandas as pd

Prior: TypeAlias = Mapping[str, float] | pd.Series


def log_prior(classes: np.ndarray, among: Iterable[str] | None, prior: Prior | None) -> np.ndarray:
    """Labels that are not `among` those allowed, or that `prior` leaves out, are ruled out."""
    if among is None and prior is None:
        return np.zeros(len(classes), np.float32)
    weights = np.ones(len(classes))
    if among is not None:
        allowed = [among] if isinstance(among, str) else among
        weights *= _by_class(classes, dict.fromkeys(allowed, 1.0))
    if prior is not None:
        if not isinstance(prior, Mapping | pd.Series):
            raise TypeError(f"A prior maps labels to weights, such as {{'{classes[0]}': 0.8}}.")
        weights *= _by_class(classes, prior)
    if not weights.any():
        raise ValueError("These options rule out every label.")
    with np.errstate(divide="ignore"):
        return np.log(weights / weights.max()).astype(np.float32)


def _by_class(classes: np.ndarray, given: Prior) -> np.ndarray:
    places = {label.casefold(): place for place, label in enumerate(classes.tolist())}
    weights = np.zeros(len(classes))
    for label, weight in given.items():
        if (place := places.get(str(label).casefold())) is None:
            raise ValueError(f"Unknown label {label!r}: choose from {', '.join(classes)}.")
        if not 0 <= float(weight) < np.inf:
            raise ValueError(f"The weight of {label!r} must be zero or more, not {weight}.")
        weights[place] += float(weight)
    return weights

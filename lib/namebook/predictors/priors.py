"""A caller's beliefs about the labels before any name is seen, as a term to add to the scores."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Literal

import numpy as np

if TYPE_CHECKING:
    import pandas as pd

type Weighted = Mapping[str, float] | pd.Series
type Prior = Literal["even"] | Weighted


def change_of_prior(
    classes: np.ndarray, own: np.ndarray, prior: Prior | None, among: Iterable[str] | None
) -> np.ndarray:
    """For scores that hold the prior `own`.

    Labels that are not `among` those allowed, or that `prior` leaves out, are ruled out.
    """
    weights = np.ones(len(classes))
    if among is not None:
        allowed = [among] if isinstance(among, str) else among
        weights *= _by_class(classes, dict.fromkeys(allowed, 1.0)) > 0
    if prior is not None and hasattr(prior, "items"):
        weights *= _by_class(classes, prior) / own
    elif isinstance(prior, str) and prior == "even":
        weights /= own
    elif prior is not None:
        raise TypeError(f"A prior is 'even', or maps labels to weights: {{'{classes[0]}': 0.8}}.")
    if not weights.any():
        raise ValueError("These options rule out every label.")
    with np.errstate(divide="ignore"):
        return np.log(weights / weights.max()).astype(np.float32)


def _by_class(classes: np.ndarray, given: Weighted) -> np.ndarray:
    exact = {str(label): place for place, label in enumerate(classes.tolist())}
    places = {label.casefold(): place for label, place in exact.items()}
    weights = np.zeros(len(classes))
    for label, weight in given.items():
        if (place := exact.get(str(label), places.get(str(label).casefold()))) is None:
            raise ValueError(f"Unknown label {label!r}: choose from {', '.join(exact)}.")
        if not 0 <= float(weight) < np.inf:
            raise ValueError(f"The weight of {label!r} must be zero or more, not {weight}.")
        weights[place] += float(weight)
    return weights

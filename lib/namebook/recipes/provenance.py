"""A record, in the weights, of the rows that they were trained and tuned on."""

import numpy as np
import pandas as pd

from namebook.predictors.weights_file import Weights
from namebook.text import digest


def provenance(names: pd.Series, labels: pd.Series) -> Weights:
    """A digest, which can confirm a list of rows but does not give one away."""
    return {"training_digest": np.array(digest([names.tolist(), labels.tolist()]))}

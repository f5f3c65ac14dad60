"""What the world corpus knows about surnames, as advice for a model of a small list."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from namebook.datasets.world_surnames import as_surnames, world_surnames
from namebook.models.word_table import WordTable


def world_adviser(never_seen: pd.Series) -> Callable[[list[str]], np.ndarray]:
    """Gives surnames a probability for each origin, and is trained on none of `never_seen`."""
    people = world_surnames(without=never_seen)
    table = WordTable(width=24, longest=6, bits=19, passes=5, evenness=0.5)
    table.fit(people["surname"], people["origin"])
    return lambda names: table.predict_proba(as_surnames(names))

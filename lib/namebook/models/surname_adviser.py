"""What a large, noisy list knows about surnames, as advice for a model of a small one."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from namebook.cleaning.surname_words import as_surnames
from namebook.models.word_table import WordTable


def surname_adviser(people: pd.DataFrame) -> Callable[[list[str]], np.ndarray]:
    """Learns from each `surname` and `origin`, and then gives surnames a probability for each."""
    table = WordTable(width=24, longest=6, bits=19, passes=5, evenness=0.5)
    table.fit(people["surname"], people["origin"])
    return lambda names: table.predict_proba(as_surnames(names))

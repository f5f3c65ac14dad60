"""Taiwan's candidates in the shape of a list of Chinese names, but with people's own surnames."""

import pandas as pd

from namebook.datasets.chinese_pool import simplified
from namebook.datasets.people import candidates


def candidate_full_names() -> pd.DataFrame:
    """`surname`, `given`, `full` and `gender`, in the simplified characters of the study."""
    people = candidates()
    names = people[["surname", "given"]].apply(simplified)
    return names.assign(full=names["surname"] + names["given"], gender=people["gender"])

"""Everyone on World Athletics' lists of the best results in track and field."""

import pandas as pd

from namebook.datasets.countries import country_of_team
from namebook.datasets.fetch import fetch


def track_athletes() -> pd.DataFrame:
    """Each athlete's `name`, with the surname last and in capitals, and their `country`."""
    files = [fetch(f"athletics/{sex}.parquet") for sex in ("men", "women")]
    results = pd.concat(pd.read_parquet(file, columns=["Competitor", "Nat"]) for file in files)
    people = results.drop_duplicates().reset_index(drop=True)
    found = {"name": people["Competitor"], "country": country_of_team(people["Nat"])}
    return pd.DataFrame(found).dropna().reset_index(drop=True)

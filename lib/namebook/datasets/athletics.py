"""Everyone on World Athletics' lists of the best results in track and field."""

import pandas as pd

from namebook.datasets.countries import country_of_team
from namebook.datasets.fetch import fetch


def track_athletes() -> pd.DataFrame:
    """Each athlete's `name`, with the surname last and in capitals, and their `country`."""
    people = track_athletes_with_gender().drop_duplicates(["name", "team"], ignore_index=True)
    return people[["name", "country"]]


def track_athletes_with_gender() -> pd.DataFrame:
    """Adds the `team`, and the `gender` whose events the athlete entered."""
    files = {"M": fetch("athletics/men.parquet"), "F": fetch("athletics/women.parquet")}
    results = pd.concat(
        pd.read_parquet(file, columns=["Competitor", "Nat"]).assign(gender=gender)
        for gender, file in files.items()
    )
    people = results.drop_duplicates().set_axis(["name", "team", "gender"], axis=1)
    return people.assign(country=country_of_team(people["team"])).dropna(ignore_index=True)

"""Adults with a rating from the world chess federation, FIDE. They are private people."""

import json
import zipfile

import pandas as pd

from namebook.datasets.countries import country_of_team
from namebook.datasets.fetch import fetch

LAST_BORN = 2006  # later ones were minors when the newest list was made


def chess_players() -> pd.DataFrame:
    """Each player's `name`, in ASCII and mostly as "Surname, Given", and their `country`."""
    return chess_players_with_gender()[["name", "country"]]


def chess_players_with_gender() -> pd.DataFrame:
    """Adds the `gender` on each player's record.

    The list of 2025 lacks eight large federations, which three older lists have.
    """
    with zipfile.ZipFile(fetch("chess/ratings-2025.zip")) as files:
        players = [player for name in files.namelist() for player in json.loads(files.read(name))]
    lists = [pd.DataFrame(players, columns=["fideid", "name", "country", "sex", "birthday"])]
    with zipfile.ZipFile(fetch("chess/ratings-older.zip")) as files:
        for name in ("Blitz/AUG16.csv", "Rapid/DEC15.csv"):
            lists.append(pd.read_csv(files.open(name), usecols=[0, 1, 2, 3, 10], dtype=str))
        oldest = pd.read_csv(
            files.open("Standard/APR04.csv"), sep="*", usecols=[0, 1, 3, 7], dtype=str
        )
        is_woman = oldest.pop("FLAG").str.contains("w", na=False)
        oldest["sex"] = is_woman.map({True: "F", False: "M"})
        lists.append(oldest.assign(born=2004))  # at the latest
    columns = ["id", "name", "team", "sex", "born"]
    rows = pd.concat([each.set_axis(columns, axis=1) for each in lists], ignore_index=True)
    rows[["id", "born"]] = rows[["id", "born"]].apply(pd.to_numeric, errors="coerce")
    rows = rows[rows["born"].between(1900, LAST_BORN)].drop_duplicates("id")
    found = {"name": rows["name"].str.strip(), "country": country_of_team(rows["team"].str.strip())}
    return pd.DataFrame(found).dropna().assign(gender=rows["sex"]).reset_index(drop=True)

"""Olympic athletes and their teams, with names mended and cut to their everyday form."""

import re
import warnings
from contextlib import suppress

import pandas as pd
import rdata

from namebook.datasets.countries import country_of_team
from namebook.datasets.fetch import fetch
from namebook.paths import written_whole

PARTICLES = "al|el|abd|abdel|abdul|abou|abu|ben|bin|da|das|de|del|della|den|der|di|do|dos|du|la|las"
PARTICLES += "|le|los|st.|ten|ter|van|vander|von"
# Here the last of two surnames is the mother's, and is left out in daily life.
TWO_SURNAMES = "BO CL CO CR CU DO EC ES GQ GT HN MX NI PA PE PR PY SV VE"
# Here a name of three words is no longer than usual.
KEPT_WHOLE = "CN HK KH KP KR MM MY SG TW VN"


def olympians() -> pd.DataFrame:
    """A row for each athlete and `country`: the name `as_found`, `mended`, and `everyday`."""
    return olympians_with_gender().drop(columns="gender")


def olympians_with_gender() -> pd.DataFrame:
    """Adds the `gender` on each athlete's record."""
    athletes = _read_r("olympians/athletes.rda", ["id", "name", "sex", "noc", "year"])
    intact = _read_r("olympians/infobox.rds", ["Name", "Sex"])
    athletes["country"] = country_of_team(athletes["noc"])
    athletes = athletes.sort_values("year", kind="stable").dropna(subset="country")
    athletes = athletes.drop_duplicates(["id", "country"], keep="last")
    mended = mend(athletes, intact)
    rows = {
        "person": athletes["id"],
        "as_found": athletes["name"],
        "mended": mended,
        "everyday": list(map(everyday, mended, athletes["country"])),
        "country": athletes["country"],
        "year": athletes["year"],
        "gender": athletes["sex"],
    }
    return pd.DataFrame(rows).reset_index(drop=True)


def mend(athletes: pd.DataFrame, intact: pd.DataFrame) -> list[str]:
    """Put back the letters outside ASCII, which the main table lost up to 2016."""
    whole = [_decoded(name) for name in intact["Name"]]
    damaged = [" ".join(name.encode("ascii", "ignore").decode().split()) for name in whole]
    found = dict(zip(zip(damaged, intact["Sex"], strict=True), whole, strict=True))
    return [
        found.get((" ".join(name.split()), sex), name) if year <= 2016 else name
        for name, sex, year in athletes[["name", "sex", "year"]].to_numpy()
    ]


def everyday(name: str, country: str) -> str:
    """One given name and one surname, as a Wikipedia title would have them."""
    nickname = re.search(r'"([^",]+)', name)
    plain = re.sub(r'".*"|\(.*?\)|,.*', " ", name).strip()
    words = re.findall(rf"(?i)(?:(?:{PARTICLES}) +)*\S+", plain)
    if country in KEPT_WHOLE or len(words) < 2:
        return " ".join(words)
    words[1:-1] = [word for word in words[1:-1] if len(word.rstrip(".")) > 1]  # initials, and "y"
    surname = words[-2] if country in TWO_SURNAMES and len(words) > 2 else words[-1]
    return f"{nickname[1] if nickname else words[0]} {surname}"


def _decoded(name: str) -> str:
    """Undo UTF-8 that was read as Latin-1, which happened to most names twice."""
    with suppress(UnicodeError):
        for _ in range(2):
            name = name.encode("latin-1").decode()
    return name


def _read_r(path: str, columns: list[str]) -> pd.DataFrame:
    """Parsing takes half a minute, so the table is kept beside the file."""
    file = fetch(path)
    parsed = file.with_suffix(".parquet")
    if not parsed.exists():
        with warnings.catch_warnings(action="ignore"):  # of R classes that pandas lacks
            found = rdata.read_rds(file, default_encoding="utf8", force_default_encoding=True)
        table = next(iter(found.values())) if isinstance(found, dict) else found
        with written_whole(parsed) as partial:
            table.to_parquet(partial)
    return pd.read_parquet(parsed, columns=columns)

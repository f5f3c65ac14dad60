"""Countries as ISO 3166-1 codes: from other labels, and to names and regions."""

import tomllib
from functools import cache
from importlib.resources import files

import pandas as pd
from babel.languages import get_official_languages

# Teams whose code has changed, or whose land is now that of one state.
EARLIER_TEAMS = {
    **dict.fromkeys(["FRG", "GDR", "SAA"], "DE"),
    **{"BOH": "CZ", "CRT": "GR", "LIB": "LB", "MAL": "MY", "RHO": "ZW", "ROC": "RU"},
    **{"UAR": "EG", "VNM": "VN", "YAR": "YE", "YMD": "YE"},
}
CHESS_TEAMS = {"ENG": "GB", "SCO": "GB", "WLS": "GB", "FAI": "FO", "SIN": "SG"}


@cache
def countries() -> pd.DataFrame:
    """Each code's `name`, its `region` in the United Nations' scheme, and its Olympic `team`."""
    # Read here, as under some releases of pandas its own reader takes Namibia's NA for a gap.
    with files("country_converter").joinpath("country_data.tsv").open("rb") as file:
        known = pd.read_csv(file, sep="\t", dtype=str, keep_default_na=False, na_values="")
    known = known[known["obsolete"].isna()]
    codes = known["ISO2"].str.extract("([A-Z]{2})", expand=False)  # some are patterns: ^GB$|^UK$
    columns = {"name_short": "name", "UNregion": "region", "IOC": "team"}
    return known.set_index(codes.rename("country"))[[*columns]].rename(columns=columns)


def language_of(country: str) -> str:
    """The code of the country's most spoken official language."""
    return next(iter(get_official_languages(country, de_facto=True)), "").partition("_")[0]


def country_of_team(teams: pd.Series) -> pd.Series:
    """Missing for a team of no one country today, such as the Soviet Union's or the refugees'."""
    current = {team: code for code, team in countries()["team"].dropna().items()}
    return teams.map(current | EARLIER_TEAMS | CHESS_TEAMS)


def country_of_demonym(demonyms: pd.Series) -> pd.Series:
    text = files(__package__).joinpath("demonyms.toml").read_text(encoding="utf-8")
    return demonyms.map(tomllib.loads(text))

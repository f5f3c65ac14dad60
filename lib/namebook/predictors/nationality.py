"""`namebook.load("nationality")`: the countries in which a full name is usually found."""

import tomllib
from importlib.resources import files
from typing import Any

from namebook.cleaning.person_names import Read
from namebook.predictors.people import PeoplePredictor
from namebook.predictors.tasks import TASKS
from namebook.text import Spelling


class Nationality(PeoplePredictor):
    """Takes full names, and answers with ISO 3166-1 alpha-2 codes.

    Each method takes `countries`, the only codes to answer with. `annotate` adds the `country`'s
    name and its `region`. `shares` can add countries up by "region", "continent" or "language".
    """

    among = TASKS["nationality"].among

    @property
    def levels(self) -> dict[str, Any]:
        from namebook.predictors.levels import OTHER

        text = files(__package__).joinpath("country_groups.toml").read_text(encoding="utf-8")
        groups = tomllib.loads(text)
        continent = {part: name for name, parts in groups["continent"].items() for part in parts}
        language = {c: name for name, codes in groups["language"].items() for c in codes.split()}
        return {
            "region": self.weights["region"],
            "continent": [continent[region] for region in self.weights["region"]],
            "language": [language.get(code, OTHER) for code in self.classes_],
        }

    def _to_score(self, read: Read) -> Spelling:
        return read.names

    def _glosses(self) -> dict[str, Any]:
        return {part: self.weights[part] for part in ("country", "region")}

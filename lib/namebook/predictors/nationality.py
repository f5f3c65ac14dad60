"""`namebook.load("nationality")`: the countries in which a full name is usually found."""

from typing import Any

from namebook.cleaning.person_names import Read
from namebook.predictors.people import PeoplePredictor
from namebook.predictors.tasks import TASKS
from namebook.text import Spelling


class Nationality(PeoplePredictor):
    """Takes full names, and answers with ISO 3166-1 alpha-2 codes.

    Each method takes `countries`, the only codes to answer with. `annotate` adds the `country`'s
    name and its `region`.
    """

    among = TASKS["nationality"].among

    def _to_score(self, read: Read) -> Spelling:
        return read.names

    def _glosses(self) -> dict[str, Any]:
        return {part: self.weights[part] for part in ("country", "region")}

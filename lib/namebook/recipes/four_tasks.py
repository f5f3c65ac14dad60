"""The book's four tasks in one form: tables of `name` and `label`, with the names kept apart."""

from typing import NamedTuple

import pandas as pd

from namebook.datasets.german import german_nouns
from namebook.datasets.natpred import natpred
from namebook.datasets.origins import knn_surnames
from namebook.datasets.world import as_read, name_keys
from namebook.datasets.world_surnames import surname_keys, world_surnames
from namebook.recipes.chinese_pool import PEOPLE, pooled_names, split_pool
from namebook.recipes.german_gender import as_read as nouns_as_read
from namebook.splits import split_groups, split_rows, split_stratified


class Task(NamedTuple):
    """`test` is what the shipped predictor is tested on, and it never saw those names.

    Its column `is_unseen` marks the names that, however spelt, are in neither of the others.
    """

    train: pd.DataFrame
    dev: pd.DataFrame
    test: pd.DataFrame


def four_tasks() -> dict[str, Task]:
    """By the name of the task's predictor."""
    return {
        "chinese-gender": _chinese(),
        "german-gender": _german(),
        "surname-origin": _surnames(),
        "nationality": _nationality(),
    }


def _chinese() -> Task:
    train, dev, test = (part[part["source"].isin(PEOPLE)] for part in split_pool(pooled_names()))
    parts = [*split_groups(pd.concat([train, dev]), "given", (19, 1)), test]
    return _task([part.assign(key=part["given"]) for part in parts], "given", "gender")


def _german() -> Task:
    nouns = german_nouns()
    nouns["key"] = nouns_as_read(nouns["noun"])
    return _task(split_rows(nouns, (8, 1, 1)), "noun", "gender")


def _surnames() -> Task:
    """The k-NN study's list is small, so the world corpus's surnames follow its training rows."""
    listed = knn_surnames()
    listed["key"] = surname_keys(listed["surname"])
    rest, test = split_stratified(listed, "origin")
    train, dev = split_stratified(rest, "origin")
    people = world_surnames(without=listed["surname"]).sample(frac=1, random_state=0)
    people = people[people["origin"].isin(listed["origin"])].drop_duplicates("key")
    people["surname"] = people["key"]  # spelt as the list spells
    return _task([pd.concat([train, people]), dev, test], "surname", "origin")


def _nationality() -> Task:
    parts = [part.assign(key=name_keys(as_read(part["name"])).array) for part in natpred()[:3]]
    return _task(parts, "name", "country")


def _task(parts: list[pd.DataFrame], name: str, label: str) -> Task:
    train, dev, test = (pd.DataFrame({"name": part[name], "label": part[label]}) for part in parts)
    seen = pd.concat([part["key"] for part in parts[:2]])
    return Task(train, dev, test.assign(is_unseen=~parts[2]["key"].isin(seen)))

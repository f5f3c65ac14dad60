"""The book's four tasks in one form: tables of `name` and `label`, with the names kept apart."""

from typing import NamedTuple

import pandas as pd

from namebook.cleaning.german_words import as_nouns
from namebook.datasets.chinese_pool import PEOPLE, pooled_names
from namebook.datasets.german import german_nouns
from namebook.datasets.named_splits import german_split, knn_split, pool_split
from namebook.datasets.natpred import natpred
from namebook.datasets.origins import knn_surnames
from namebook.datasets.world import as_read, name_keys
from namebook.datasets.world_surnames import surname_keys, world_surnames
from namebook.splits import split_groups


class Parts(NamedTuple):
    """`test` is what the shipped predictor is tested on, and it never saw those names.

    Its column `is_unseen` marks the names that, however spelt, are in neither of the others.
    """

    train: pd.DataFrame
    dev: pd.DataFrame
    test: pd.DataFrame


def four_tasks() -> list[Parts]:
    """Chinese names, German nouns, surnames and nationality."""
    return [_chinese(), _german(), _surnames(), _nationality()]


def _chinese() -> Parts:
    train, dev, test = (part[part["source"].isin(PEOPLE)] for part in pool_split(pooled_names()))
    parts = [*split_groups(pd.concat([train, dev]), "given", (19, 1)), test]
    return _task([part.assign(key=part["given"]) for part in parts], "given", "gender")


def _german() -> Parts:
    nouns = german_nouns()
    nouns["key"] = as_nouns(nouns["noun"])
    return _task(german_split(nouns), "noun", "gender")


def _surnames() -> Parts:
    """The k-NN study's list is small, so the world corpus's surnames follow its training rows."""
    listed = knn_surnames()
    listed["key"] = surname_keys(listed["surname"])
    rest, test = knn_split(listed)
    train, dev = knn_split(rest)
    people = world_surnames(without=listed["surname"]).sample(frac=1, random_state=0)
    people = people[people["origin"].isin(listed["origin"])].drop_duplicates("key")
    people["surname"] = people["key"]  # spelt as the list spells
    return _task([pd.concat([train, people]), dev, test], "surname", "origin")


def _nationality() -> Parts:
    parts = [part.assign(key=name_keys(as_read(part["name"])).array) for part in natpred()[:3]]
    return _task(parts, "name", "country")


def _task(parts: list[pd.DataFrame], name: str, label: str) -> Parts:
    train, dev, test = (pd.DataFrame({"name": part[name], "label": part[label]}) for part in parts)
    seen = pd.concat([part["key"] for part in parts[:2]])
    return Parts(train, dev, test.assign(is_unseen=~parts[2]["key"].isin(seen)))

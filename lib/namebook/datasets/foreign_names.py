"""Given names and surnames from outside China, as Faker lists them for each of its locales."""

import pkgutil
import re
from collections.abc import Collection, Iterator
from importlib import import_module

import pandas as pd

LISTS = "(first|last)_(romanized_)?names(_male|_female)?"


def foreign_names() -> pd.Series:
    """How many lists hold each name: a rough guide to how often it is met."""
    return (
        pd.Series([name for names in _lists() for name in set(names)]).value_counts().sort_index()
    )


def _lists() -> Iterator[Collection[str]]:
    from faker.providers import person  # slow to import, and seldom needed

    for locale in pkgutil.iter_modules(person.__path__):
        if not locale.name.startswith("zh"):
            provider = import_module(f"{person.__name__}.{locale.name}").Provider
            for title, names in vars(provider).items():
                if re.fullmatch(LISTS, title) and isinstance(names, Collection):
                    yield names

"""Real names, written again in the untidy ways in which lists have them."""

from collections.abc import Callable

import numpy as np

from namebook.cleaning.cells import PLACEHOLDERS

type Form = Callable[[str], str]


def turned(name: str) -> str:
    given, _, surname = name.rpartition(" ")
    return f"{surname}, {given}"


def with_initial(name: str) -> str:
    return f"{name[0]}. {name.rpartition(' ')[2]}"


def as_html(name: str) -> str:
    return name.encode("ascii", "xmlcharrefreplace").decode()


ANY: list[Form] = [str, " {} ".format, "{} (2)".format]
WORDS: list[Form] = [*ANY, str.upper, str.lower]
OF_SURNAMES: list[Form] = [*WORDS, "Dr. {}".format, "{}, J.".format, as_html]
OF_PEOPLE: list[Form] = [*WORDS, "Prof. {}, PhD".format, turned, with_initial, as_html]
OF_CHARACTERS: list[Form] = [*ANY, " ".join, "{}教授".format]
OF_NOUNS: list[Form] = [*WORDS, "die {}".format, "{}, das".format]
MISSING = 0.01


def messy(names: list[str], forms: list[Form]) -> list[str]:
    """Each name in one of the forms, drawn evenly, and a few cells with no name."""
    rng = np.random.default_rng(0)
    drawn, is_missing = rng.integers(len(forms), size=len(names)), rng.random(len(names)) < MISSING
    return [
        PLACEHOLDERS[at] if is_lost else forms[at](name)
        for name, at, is_lost in zip(names, drawn, is_missing, strict=True)
    ]

"""The name-gender predictor against fastText, trained on names made up from the same pool."""

import pandas as pd

import namebook
from namebook.cleaning.person_names import as_read
from namebook.datasets.gender_pool import gender_pool
from namebook.datasets.gendered_people import gendered_people, half_women
from namebook.datasets.made_up_people import made_up_people
from namebook.datasets.nana import nana
from namebook.models.fast_text import FastText
from namebook.recipes.name_gender import MADE_UP, SETTINGS
from tools.bench.messy import OF_PEOPLE
from tools.bench.timing import Race, lead, timed_names


def races() -> list[Race]:
    train = made_up_people(gender_pool(), MADE_UP).dropna(subset="gender")
    peer = FastText(epochs=SETTINGS.passes).fit(as_read(train["name"]), train["gender"])
    test = half_women(gendered_people().test)
    ours = pd.Series(namebook.load("name-gender").predict(test["name"])).fillna("none")
    found = lead("Any names", test["gender"], ours, peer.predict(as_read(test["name"])), "accuracy")
    names = timed_names(nana().train["name"])
    return [Race("Any names", "name-gender", peer.model_.predict, names, OF_PEOPLE, [found])]

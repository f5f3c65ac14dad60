"""The German-gender predictor against fastText, trained on the same rows."""

import namebook
from namebook.compounds import made_up_compounds
from namebook.datasets.german import german_nouns
from namebook.models.fast_text import FastText
from namebook.recipes.german_gender import as_read, training_nouns
from namebook.splits import split_rows
from tools.timing import SIZES, Race, print_lead

# The most accurate on the dev nouns of a few that were tried.
PEER = FastText(shortest=2, longest=7, dimensions=16, epochs=5, learning_rate=0.5)


def races() -> list[Race]:
    nouns = german_nouns()
    test = split_rows(nouns, (8, 1, 1))[-1]
    train = training_nouns(test["noun"])
    ours, peer = namebook.load("german-gender"), PEER.fit(train["noun"], train["gender"])

    answers = ours.predict(test["noun"]), peer.predict(as_read(test["noun"]))
    print_lead("German test nouns", test["gender"], *answers, "accuracy")

    made_up = made_up_compounds(nouns, 2 * max(SIZES), avoid=nouns["noun"])["noun"]
    words = made_up.drop_duplicates().str.capitalize().tolist()
    return [Race("German nouns", "german-gender", peer.model_.predict, words)]

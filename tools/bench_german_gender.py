"""The German-gender predictor against fastText, trained on the same rows."""

import namebook
from namebook.compounds import made_up_compounds
from namebook.datasets.german import german_nouns
from namebook.metrics import compare, score
from namebook.models.fast_text import FastText
from namebook.recipes.german_gender import as_read, training_nouns
from namebook.report.phrases import interval, percent, signed
from namebook.splits import split_rows
from tools.timing import SIZES, print_speeds

# The most accurate on the dev nouns of a few that were tried.
PEER = FastText(shortest=2, longest=7, dimensions=16, epochs=5, learning_rate=0.5)


def main() -> None:
    nouns = german_nouns()
    test = split_rows(nouns, (8, 1, 1))[-1]
    train = training_nouns(test["noun"])
    ours, peer = namebook.load("german-gender"), PEER.fit(train["noun"], train["gender"])

    answers = ours.predict(test["noun"]), peer.predict(as_read(test["noun"]))
    lead = compare(test["gender"], *answers)
    our_score, their_score = (percent(score(test["gender"], each)) for each in answers)
    print(
        f"German test nouns: {our_score} against fastText's {their_score}, "
        f"a lead of {signed(lead.value)} points ({interval(lead)}).\n"
    )

    made_up = made_up_compounds(nouns, 2 * max(SIZES), avoid=nouns["noun"])["noun"]
    words = made_up.drop_duplicates().str.capitalize().tolist()
    races = {
        f"{call.__name__}, German": (call, peer.model_.predict, words)
        for call in (ours.predict, ours.annotate)
    }
    print_speeds(races, "fastText")

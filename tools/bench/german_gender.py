"""The German-gender predictor's twin against fastText, trained on the same rows."""

from namebook.cleaning.german_words import as_nouns
from namebook.datasets.german import german_nouns
from namebook.datasets.named_splits import german_split
from namebook.models.fast_text import FastText
from namebook.predictors.tasks import load_scored
from namebook.recipes.german_gender import twin_rows
from tools.bench.messy import OF_NOUNS
from tools.bench.timing import Race, lead, timed_names

# The most accurate on the dev nouns of a few that were tried.
PEER = FastText(shortest=2, longest=7, dimensions=16, epochs=5, learning_rate=0.5)


def races() -> list[Race]:
    nouns = german_nouns()
    train, test = twin_rows().query("kind == 'common'"), german_split(nouns)[-1]
    ours, peer = load_scored("german-gender"), PEER.fit(train["noun"], train["gender"])

    answers = ours.predict(test["noun"]), peer.predict(as_nouns(test["noun"]))
    leads = [lead("German nouns", test["gender"], *answers, metric="accuracy")]
    words = timed_names(nouns["noun"])
    return [Race("German nouns", "german-gender", peer.model_.predict, words, OF_NOUNS, leads)]

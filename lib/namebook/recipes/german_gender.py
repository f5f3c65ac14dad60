"""The German-gender predictor: a `HeadRegression`, distilled into a table of endings.

Run `make weights` to train it again. Its settings were chosen without the test nouns.
"""

import numpy as np
import pandas as pd

from namebook.datasets.german import GENDERS, german_nouns, wiktionary_nouns
from namebook.models.suffix_regression import HeadRegression
from namebook.ngrams import NO_NGRAM, ending_buckets
from namebook.predictors.engine import engine_weights
from namebook.predictors.german_words import read_nouns
from namebook.predictors.weights_file import FOLDER, Weights, write_weights
from namebook.recipes.distillation import distil
from namebook.splits import split_rows
from namebook.text import Names, spell

LONGEST, BITS = 12, 22
DOUBT = 0.01  # left to each gender that the dictionary does not list for a noun
# How much it matters to answer as the teacher or the dictionary does, for each kind of string.
ENDING, UNLISTED_WORD, LISTED_NOUN = 0.5, 0.1, 3.0


def as_read(nouns: Names) -> list[str]:
    return read_nouns(spell(nouns))[0].tolist()


def training_nouns(held_out: pd.Series) -> pd.DataFrame:
    """Each `noun` as read, in a row for each `gender`, with that gender's `share`.

    No noun that is read like one of `held_out` is among them.
    """
    nouns = wiktionary_nouns()
    nouns["noun"] = as_read(nouns["noun"])
    nouns = nouns[~nouns["noun"].isin(["", *as_read(held_out)])]
    shares = nouns.groupby("noun")[GENDERS].mean().rename_axis(columns="gender").stack()
    return shares[shares > 0].reset_index(name="share")


def fit_weights(train: pd.DataFrame) -> Weights:
    teacher = HeadRegression().fit(train["noun"], train["gender"])
    endings = sorted(ending for ending in teacher.telling_endings() if len(ending) <= LONGEST)
    words = sorted(teacher.telling_words())
    guessed = pd.DataFrame(teacher.predict_proba(words), words, teacher.classes_)
    wanted = [teacher.predict_proba("?" + ending for ending in endings), as_listed(guessed, train)]
    importance = [
        np.full(len(endings), ENDING),
        np.where(guessed.index.isin(train["noun"]), LISTED_NOUN, UNLISTED_WORD),
    ]
    buckets = ending_buckets(spell(endings + words), LONGEST, BITS)[0]
    buckets[: len(endings), -1] = NO_NGRAM  # an ending is not a whole word
    weights = distil(buckets, np.vstack(wanted), np.concatenate(importance), BITS)
    return {
        **engine_weights(*weights, LONGEST),
        "endings_only": np.array(True),
        "classes": teacher.classes_,
    }


def as_listed(guessed: pd.DataFrame, train: pd.DataFrame) -> pd.DataFrame:
    """The dictionary's answer replaces a guess, unless the guess is the same and surer."""
    listed = train.pivot(index="noun", columns="gender", values="share").fillna(0)
    shares = listed * (1 - len(GENDERS) * DOUBT) + DOUBT
    is_surer = ((guessed.loc[listed.index] > shares) == (listed > 0)).all(axis=1)
    answers = guessed.copy()
    answers.update(shares[~is_surer | (listed.max(axis=1) < 1)])
    return answers


if __name__ == "__main__":
    test = split_rows(german_nouns(), (8, 1, 1))[-1]
    write_weights(fit_weights(training_nouns(test["noun"])), FOLDER / "german-gender.npz")

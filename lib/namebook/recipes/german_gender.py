"""The German-gender predictor: a `HeadRegression`, distilled into a table of endings."""

import numpy as np
import pandas as pd

from namebook.cleaning.german_words import as_nouns
from namebook.datasets.german import GENDERS, german_nouns, wiktionary_nouns
from namebook.datasets.named_splits import german_split
from namebook.models.suffix_regression import HeadRegression
from namebook.ngrams import NO_NGRAM, ending_buckets
from namebook.predictors.engine import engine_weights
from namebook.predictors.weights_file import Weights
from namebook.recipes.distillation import distil
from namebook.recipes.provenance import provenance
from namebook.text import spell

LONGEST, BITS = 12, 22
DOUBT = 0.01  # left to each gender that the dictionary does not list for a noun
# How much it matters to answer as the teacher or the dictionary does, for each kind of string.
ENDING, UNLISTED_WORD, LISTED_NOUN = 0.5, 0.1, 3.0


def training_rows() -> pd.DataFrame:
    """Each `noun` as read, in a row for each `gender`, with that gender's `share`.

    No noun that is read like a test noun is among them.
    """
    held_out = german_split(german_nouns())[-1]["noun"]
    nouns = wiktionary_nouns()
    nouns["noun"] = as_nouns(nouns["noun"])
    nouns = nouns[~nouns["noun"].isin(["", *as_nouns(held_out)])]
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
        **provenance(train["noun"], train["gender"]),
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

"""The Chinese-gender predictor against fastText, trained on the same rows."""

import pandas as pd

import namebook
from namebook.datasets.chinese_pool import PEOPLE, candidate_names, in_each_form, pooled_names
from namebook.datasets.named_splits import pool_split
from namebook.models.fast_text import FastText
from namebook.recipes.chinese_gender import row_weights, training_rows
from tools.bench.messy import OF_CHARACTERS, OF_PEOPLE, Form
from tools.bench.timing import Race, lead, timed_names

NGRAMS = {"given": (1, 3), "pinyin": (2, 5)}


def train_fasttext(train: pd.DataFrame, column: str) -> FastText:
    """fastText has no row weights, so rows are drawn by weight: genders even, people first.

    Its settings are the best of a few tried on the dev rows.
    """
    shares = {"Grantees": 0.6, "Taiwan": 0.2, "Candidates": 0.15, "name2gender": 0.05}
    weights = row_weights(train, shares)
    rows = train.sample(len(train), replace=True, weights=weights, random_state=0)
    shortest, longest = NGRAMS[column]
    peer = FastText(shortest, longest, dimensions=16, epochs=1, learning_rate=0.03)
    return peer.fit(rows[column], rows["gender"])


def races() -> list[Race]:
    train, test = training_rows(), pool_split(pooled_names())[-1]
    ours = namebook.load("chinese-gender")

    def race(title: str, column: str, names: pd.Series, forms: list[Form]) -> Race:
        peer, leads = train_fasttext(train, column), []
        for source in PEOPLE:
            rows = test[test["source"] == source]
            answers = ours.annotate(rows[column])["label"].fillna("M"), peer.predict(rows[column])
            leads.append(lead(f"{title}, {source}", rows["gender"], *answers, groups=rows["given"]))
        return Race(title, "chinese-gender", peer.model_.predict, timed_names(names), forms, leads)

    people = pd.concat([pooled_names(), candidate_names()], ignore_index=True)
    written = in_each_form(people[people["source"] != "name2gender"])
    return [
        race("Chinese characters", "given", written["Full name"], OF_CHARACTERS),
        race("Pinyin", "pinyin", written["Pinyin, surname last"].str.title(), OF_PEOPLE),
    ]

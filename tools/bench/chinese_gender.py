"""The Chinese-gender predictor against fastText, trained on the same rows."""

import pandas as pd

import namebook
from namebook.datasets.chinese_pool import PEOPLE, pooled_names, romanised
from namebook.datasets.named_splits import pool_split
from namebook.models.fast_text import FastText
from namebook.recipes.chinese_gender import row_weights, training_rows
from tools.bench.timing import SIZES, Race, distinct_names, lead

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


def distinct_pinyin(size: int) -> list[str]:
    names = distinct_names(2 * size)
    surnames, given = (
        romanised([name[:1] for name in names]),
        romanised([name[1:] for name in names]),
    )
    written = (f"{first} {last}".title() for first, last in zip(given, surnames, strict=True))
    return list(dict.fromkeys(written))[:size]


def races() -> list[Race]:
    train, test = training_rows(), pool_split(pooled_names())[-1]
    ours = namebook.load("chinese-gender")

    def race(title: str, column: str, names: list[str]) -> Race:
        peer, leads = train_fasttext(train, column), []
        for source in PEOPLE:
            rows = test[test["source"] == source]
            answers = ours.annotate(rows[column])["label"].fillna("M"), peer.predict(rows[column])
            leads.append(lead(f"{title}, {source}", rows["gender"], *answers, groups=rows["given"]))
        return Race(title, "chinese-gender", peer.model_.predict, names, leads)

    return [
        race("Chinese characters", "given", distinct_names(max(SIZES))),
        race("Pinyin", "pinyin", distinct_pinyin(max(SIZES))),
    ]

"""The Chinese-gender predictor against fastText, trained on the same rows."""

import pandas as pd

import namebook
from namebook.metrics import compare, score
from namebook.models.fast_text import FastText
from namebook.recipes.chinese_gender import row_weights
from namebook.recipes.chinese_pool import PEOPLE, pooled_names, romanised, split_pool
from namebook.report.phrases import interval, percent, signed
from tools.timing import SIZES, Race, distinct_names

NGRAMS = {"given": (1, 3), "pinyin": (2, 5)}


def train_fasttext(train: pd.DataFrame, column: str) -> FastText:
    """fastText has no row weights, so rows are drawn by weight: genders even, people first.

    Its settings are the best of a few tried on the dev rows.
    """
    weights = row_weights(train, {"Grantees": 0.7, "Taiwan": 0.25, "name2gender": 0.05})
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
    train, dev, test = split_pool(pooled_names())
    ours = namebook.load("chinese-gender")
    peers = {column: train_fasttext(pd.concat([train, dev]), column) for column in NGRAMS}

    accuracies = []
    for column, peer in peers.items():
        for source in PEOPLE:
            rows = test[test["source"] == source]
            labels = ours.annotate(rows[column])["label"].fillna("M")
            theirs = peer.predict(rows[column])
            both = (score(rows["gender"], each, "balanced accuracy") for each in (labels, theirs))
            lead = compare(rows["gender"], labels, theirs, "balanced accuracy", rows["given"])
            accuracies.append(
                (column, source, *map(percent, both), signed(lead.value), interval(lead))
            )
    columns = ["Input", "Test people", "Balanced accuracy", "fastText", "Lead", "95% interval"]
    print(
        pd.DataFrame(accuracies, columns=columns).to_markdown(index=False, disable_numparse=True),
        "\n",
    )

    return [
        Race(
            "Chinese characters",
            "chinese-gender",
            peers["given"].model_.predict,
            distinct_names(max(SIZES)),
        ),
        Race(
            "Pinyin", "chinese-gender", peers["pinyin"].model_.predict, distinct_pinyin(max(SIZES))
        ),
    ]

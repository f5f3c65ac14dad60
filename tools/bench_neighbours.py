"""k-NN on the study's split, against a plain Python loop over the pairs."""

import timeit
from collections import Counter

from namebook.datasets.origins import knn_surnames
from namebook.models.neighbours import Neighbours
from namebook.splits import split_stratified

LOOPED = 100  # test names that the loop is timed on


def plain_distance(first: str, second: str) -> int:
    above = list(range(len(second) + 1))
    for row, letter in enumerate(first, 1):
        here = [row]
        for at, other in enumerate(second):
            here.append(min(above[at + 1] + 1, here[at] + 1, above[at] + (letter != other)))
        above = here
    return above[-1]


def plain_knn(train: list[str], labels: list[str], test: list[str], k: int = 5) -> list[str]:
    def vote(name: str) -> str:
        nearest = sorted(range(len(train)), key=lambda row: plain_distance(name, train[row]))[:k]
        return Counter(labels[row] for row in nearest).most_common(1)[0][0]

    return [vote(name) for name in test]


def main() -> None:
    train, test = split_stratified(knn_surnames(), "origin")
    known, labels = train["surname"].tolist(), train["origin"].tolist()
    names, model = test["surname"].tolist(), Neighbours().fit(known, labels)
    ours = len(names) / min(timeit.repeat(lambda: model.predict(names), number=1, repeat=5))
    loop = LOOPED / timeit.timeit(lambda: plain_knn(known, labels, names[:LOOPED]), number=1)
    print(
        f"k-NN: {ours:,.0f} names a second, {ours / loop:,.0f} times a plain loop's {loop:.0f}.\n"
    )

"""k-NN on the study's split, against a plain Python loop over the pairs."""

from collections import Counter
from functools import partial

from namebook.datasets.named_splits import knn_split
from namebook.datasets.origins import knn_surnames
from namebook.models.neighbours import Neighbours
from tools.bench.timing import against_loop

TIMED = 100  # test names; the loop is too slow for more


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


def rows() -> list[dict[str, str]]:
    train, test = knn_split(knn_surnames())
    known, labels = train["surname"].tolist(), train["origin"].tolist()
    names, model = test["surname"].tolist()[:TIMED], Neighbours().fit(known, labels)
    return [against_loop("k-NN", names, model.predict, partial(plain_knn, known, labels))]

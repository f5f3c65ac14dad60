import numpy as np
import pytest

from namebook.metrics.label_sets import accuracy_when_surest, conformal_threshold, likeliest_labels


def test_the_fewest_labels_that_reach_the_coverage():
    stated = np.array([[0.05, 0.95, 0], [0.25, 0.125, 0.625], [0.25, 0.5, 0.25]])
    assert likeliest_labels(stated, 0.875).tolist() == [[0, 1, 0], [1, 0, 1], [1, 1, 1]]


@pytest.mark.parametrize("size", [5, 20, 333])
def test_the_conformal_threshold_is_the_textbook_order_statistic(size):
    stated = np.random.default_rng(size).random(size)
    rank = int(np.ceil(0.9 * (size + 1)))
    expected = np.sort(stated)[::-1][rank - 1] if rank <= size else 0
    assert conformal_threshold(stated, 0.9, np.ones(size)) == expected


def test_the_surest_rows_are_taken_first_by_weight():
    found = accuracy_when_surest([0, 1, 1], [0.6, 0.9, 0.5], [1, 1, 2], [0.25, 0.5, 1])
    assert found.tolist() == [1, 0.5, 0.75]

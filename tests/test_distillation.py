"""Mending a rounded table, on buckets that are written out."""

import numpy as np
from scipy import linalg, special

from namebook.ngrams import NO_NGRAM
from namebook.recipes.distillation import correct


def test_a_string_is_mended_through_two_rows_of_its_own_and_never_a_shared_one():
    table, projection = np.zeros((8, 2), np.int8), linalg.helmert(3) / 10
    buckets = np.array([[0, 1, 2], [0, NO_NGRAM, 3]], np.asarray(NO_NGRAM).dtype)
    wanted = np.array([[0.98, 0.01, 0.01], [0.01, 0.01, 0.98]])
    correct(table, projection, buckets, wanted)
    stated = special.softmax([table[1] + table[2], table[3]] @ projection, axis=1)
    assert np.abs(stated - wanted).max() < 0.005
    assert not table[0].any() and np.abs(table[1] - table[2]).max() <= 1

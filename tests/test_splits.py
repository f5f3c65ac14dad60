import pandas as pd
import pytest

from namebook.splits import split_capped, split_groups, split_rows


@pytest.mark.parametrize("seed", range(5))
def test_rows_are_divided_in_the_ratio(corpus, seed):
    parts = split_rows(corpus, (6, 2, 2), seed)
    assert [len(part) for part in parts] == [360, 120, 120]
    assert pd.concat(parts).sort_index().equals(corpus)


def test_the_seed_decides_and_the_three_splits_nest(corpus):
    train6, dev, test6 = split_rows(corpus, (6, 2, 2))
    train8, test8 = split_rows(corpus, (8, 2))
    capped = split_capped(corpus, ["given", "gender"], cap=100)
    assert test6.equals(test8)
    assert pd.concat([train6, dev]).equals(train8)
    assert {*capped.dev2.index, *capped.test.index} <= set(test8.index)
    assert not split_rows(corpus, (8, 2), seed=1)[1].equals(test8)


@pytest.mark.parametrize("seed", range(5))
def test_no_name_is_on_both_sides(corpus, seed):
    train, test = split_groups(corpus, "given", (8, 2), seed)
    assert set(train.given).isdisjoint(test.given)
    assert pd.concat([train, test]).sort_index().equals(corpus)
    assert test.given.nunique() == round(0.2 * corpus.given.nunique())


def test_groups_do_not_depend_on_the_order_of_rows(corpus):
    tests = [split_groups(rows, "given", (8, 2))[1] for rows in (corpus, corpus[::-1])]
    assert set(tests[0].index) == set(tests[1].index)


def test_the_capped_split_removes_repeats_except_from_test(corpus):
    pair = ["given", "gender"]
    whole_train, whole_dev, whole_test = split_rows(corpus, (8, 1, 1))
    train, dev1, dev2, test = split_capped(corpus, pair, cap=100)
    assert len(train) == 100
    assert pd.concat([train, dev1]).equals(whole_train[~whole_train.duplicated(pair)])
    assert len(dev2) == whole_dev.groupby(pair).ngroups
    assert test.equals(whole_test) and test.duplicated(pair).any()


@pytest.mark.parametrize("ratio", [(1,), (8, 0), (8, -2), (10_000, 1)])
def test_a_ratio_that_leaves_a_part_empty_is_refused(corpus, ratio):
    with pytest.raises(ValueError, match="ratio"):
        split_rows(corpus, ratio)

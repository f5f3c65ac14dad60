from functools import partial

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics

from namebook.metrics import (
    METRICS,
    balanced_share,
    compare,
    over_seeds,
    ratio,
    recall_gap,
    score,
    score_with_and_without,
    scores_by_class,
    share,
)

REFERENCE = {
    "accuracy": metrics.accuracy_score,
    "balanced accuracy": metrics.balanced_accuracy_score,
    "macro precision": partial(metrics.precision_score, average="macro", zero_division=0),
    "macro recall": partial(metrics.recall_score, average="macro", zero_division=0),
    "macro F1": partial(metrics.f1_score, average="macro", zero_division=0),
}


def noisy(truth, rate, labels, rng):
    return np.where(rng.random(len(truth)) < rate, rng.choice(list(labels), len(truth)), truth)


@pytest.mark.filterwarnings("ignore:y_pred contains classes")
@pytest.mark.parametrize("metric", METRICS)
@pytest.mark.parametrize("seed", range(3))
def test_scores_are_scikit_learns(metric, seed):
    rng = np.random.default_rng(seed)
    truth = rng.choice(list("abc"), 200, p=[0.7, 0.2, 0.1])
    first = noisy(truth, 0.3, "abd", rng)  # answers a class that does not exist
    second = np.where(
        truth == "c", "a", noisy(truth, 0.5, "ab", rng)
    )  # never answers one that does
    expected = [REFERENCE[metric](truth, guess) for guess in (first, second)]
    assert [score(truth, g, metric).value for g in (first, second)] == pytest.approx(expected)
    assert compare(truth, first, second, metric).value == pytest.approx(expected[0] - expected[1])


def test_wilsons_interval_by_hand():
    estimate = share([True] * 8 + [False] * 2)
    assert (estimate.value, estimate.n) == (0.8, 10)
    assert (estimate.low, estimate.high) == pytest.approx((0.4902, 0.9433), abs=1e-4)


def test_the_bootstrap_agrees_with_scipys():
    rng = np.random.default_rng(0)
    truth = rng.choice([0, 1], 500, p=[0.8, 0.2])
    guess = noisy(truth, 0.4, [0, 1], rng)
    theirs = stats.bootstrap(
        (truth, guess),
        lambda y, g: (np.mean(g[y == 0] == 0) + np.mean(g[y == 1] == 1)) / 2,
        paired=True,
        method="percentile",
        n_resamples=3000,
        rng=rng,
    ).confidence_interval
    ours = score(truth, guess, "balanced accuracy")
    assert (ours.low, ours.high) == pytest.approx(tuple(theirs), abs=0.005)


def test_copies_of_a_name_do_not_narrow_a_grouped_interval():
    hits = np.random.default_rng(0).random(400) < 0.7
    once = share(hits)
    copied = share(hits.repeat(25), groups=np.arange(400).repeat(25))
    assert (copied.low, copied.high) == pytest.approx((once.low, once.high), abs=0.007)
    assert copied.n == 10_000


def test_grouped_intervals_cover_the_truth_where_plain_ones_do_not():
    rng = np.random.default_rng(0)
    covered = []
    for _ in range(100):
        groups = np.arange(150).repeat(rng.integers(1, 20, 150))
        hits = (rng.random(150) < 0.7)[groups]
        covered.append([e.low < 0.7 < e.high for e in (share(hits, groups), share(hits))])
    grouped, plain = np.mean(covered, axis=0)
    assert grouped > 0.88 and plain < 0.65


def test_mcnemar_by_hand():
    first = ["a"] * 9 + ["b"] + ["a"] * 40
    second = ["b"] * 9 + ["a"] + ["a"] * 40
    gap = compare(["a"] * 50, first, second)
    assert gap.value == pytest.approx(0.16)
    assert gap.p == pytest.approx(2 * 11 / 1024)
    assert gap.is_gain and compare(["a"] * 50, second, first).is_loss


@pytest.mark.parametrize("metric", METRICS)
def test_a_model_does_not_beat_itself(metric):
    gap = compare(list("aabb" * 9), list("abab" * 9), list("abab" * 9), metric)
    assert (gap.value, gap.p, gap.is_gain, gap.is_loss) == (0, 1, False, False)


def test_the_recall_gap():
    gap = recall_gap(list("FFFFMM") * 50, list("FMMMMM") * 50, "F")
    assert gap.value == pytest.approx(0.25 - 1) and gap.is_loss


def test_ratio():
    estimate = ratio([1, 0, 1, 1] * 50, [1, 1, 1, 1] * 50)
    assert estimate.low < estimate.value == 0.75 < estimate.high


def test_without_a_label_drops_its_rows_and_not_its_answers():
    scores = score_with_and_without("U", list("MFUU"), list("MUUU"))
    assert [(s.value, s.n) for s in scores] == [(0.75, 4), (0.5, 2)]


def test_scores_by_class():
    classes = scores_by_class(list("MMFFU"), list("MFFFF"))
    assert [recall.value for recall in classes.Recall] == [1, 0.5, 0]
    assert classes.Precision["F"].value == 0.5
    assert classes.Precision["U"] is None


@pytest.mark.parametrize(
    "arguments", [([], []), (["a"], ["a", "b"]), (["a", None], ["a", "b"]), (["a"], ["a"], "auc")]
)
def test_bad_input_is_refused(arguments):
    with pytest.raises(ValueError, match=r"length|missing|Unknown"):
        score(*arguments)


def test_a_balanced_share_by_hand():
    assert balanced_share([1, 1, 0, 0, 1], list("aaaab")).value == 0.75


def test_a_mean_over_seeds_has_students_interval():
    values = [0.71, 0.74, 0.72, 0.75]
    found, expected = over_seeds(values), stats.ttest_1samp(values, 0).confidence_interval()
    assert (found.value, found.low, found.high) == pytest.approx((0.73, *expected))


@pytest.mark.parametrize("metric", ["accuracy", "balanced accuracy", "macro F1"])
def test_a_few_rows_that_all_agree_leave_room_for_doubt(metric):
    truth, groups = list("aabb") * 5, np.arange(20) // 2
    right, wrong = (score(truth, each, metric, groups) for each in (truth, list("bbaa") * 5))
    reach = 1.96**2 / (10 + 1.96**2)  # Wilson's, for none of ten groups
    assert (right.low, right.high, right.n) == pytest.approx((1 - reach, 1, 20), abs=1e-4)
    assert (wrong.low, wrong.high) == pytest.approx((0, reach), abs=1e-4)

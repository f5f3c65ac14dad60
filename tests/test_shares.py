"""The make-up of a list, against worked answers, an optimiser and simulated truth."""

import numpy as np
import pandas as pd
import pytest
from scipy import optimize, special, stats

import namebook
from namebook.metrics.quantification import adjusted_count, confusions, counted_shares, misplaced
from namebook.metrics.simulated_lists import long_tailed_lists, simulated_lists
from namebook.predictors.share_intervals import estimate
from namebook.predictors.shares import Trust, _digamma, likeliest_mix
from namebook.recipes.german_gender import training_rows

WOMEN, MEN = ["王秀英", "李娜", "刘丽娟", "陈婷"], ["张志强", "王建国", "李刚", "赵军"]
POLES = ["Katarzyna Nowak", "Piotr Wiśniewski", "Agnieszka Wójcik"]


def calibrated_scores(truth, size, seed, skill=1.2):
    """Log-likelihoods of points around one corner for each class, which are often mistaken."""
    rng = np.random.default_rng(seed)
    labels = rng.choice(len(truth), size, p=truth)
    return skill * rng.normal(skill * np.eye(len(truth))[labels])


def with_even_prior(scores, leeway):
    return estimate(scores, Trust(np.full(scores.shape[1], 1 / scores.shape[1]), leeway))


def test_a_worked_answer():
    # A test that is right 80% of the time, and says yes to 26%, has met a share of 10%.
    scores = np.log([[0.8, 0.2]] * 2600 + [[0.2, 0.8]] * 7400)
    assert with_even_prior(scores, leeway=1)[0] == pytest.approx([0.1, 0.9], abs=1e-3)


@pytest.mark.parametrize("seed", range(3))
def test_it_finds_what_an_optimiser_finds(seed):
    likelihoods = np.exp(calibrated_scores([0.6, 0.3, 0.1], 10_000, seed)).T
    best = optimize.minimize(lambda x: -np.log(special.softmax(x) @ likelihoods).sum(), np.zeros(3))
    found = likeliest_mix(likelihoods, Trust(np.ones(3) / 3)).shares
    assert found == pytest.approx(special.softmax(best.x), abs=2e-3)


def test_digamma_is_scipys():
    x = np.geomspace(1e-4, 1e6, 200)
    assert _digamma(x) == pytest.approx(special.digamma(x), abs=3e-3)


def test_a_list_like_the_prior_gives_the_prior_more_strength():
    prior = np.ones(30) / 30
    like, unlike = (
        likeliest_mix(np.exp(calibrated_scores(truth, 2_000, 0, skill=3)).T, Trust(prior))
        for truth in (prior, [0.5, 0.3, 0.2] + [0] * 27)
    )
    assert like.strength > 10 * unlike.strength


def test_a_tiny_label_with_names_of_its_own_is_found():
    scores = np.repeat(12 * np.eye(50)[:2], [9_998, 2], axis=0)
    assert with_even_prior(scores, leeway=4)[0][1] == pytest.approx(2e-4, rel=0.25)


def test_the_predictors_prior_is_taken_out():
    scores, prior = calibrated_scores([0.7, 0.2, 0.1], 5_000, 0), (0.1, 0.3, 0.6)
    leaning = estimate(scores + np.log(prior), Trust(np.array(prior), 1.2))
    np.testing.assert_allclose(leaning[0], with_even_prior(scores, leeway=1.2)[0], atol=2e-3)


def test_it_leans_on_the_prior_only_where_names_cannot_decide():
    # Half the list is surely of the last class. The rest fits the tiny first a little the best.
    prior, twins = np.array([0.01, 0.89, 0.1]), np.repeat([[0.1, 0, -50], [-50, -50, 0]], 500, 0)
    alone, leaning = (estimate(twins + np.log(prior), Trust(prior, lean=x))[0] for x in (0, 0.1))
    assert alone == pytest.approx([0.5, 0, 0.5], abs=0.01)
    assert leaning[0] < 0.02 and leaning[2] == pytest.approx(0.5)


def test_with_certain_answers_the_interval_is_the_binomial_one():
    _, low, high = with_even_prior(np.repeat([[0, -50], [-50, 0]], [30, 70], axis=0), leeway=1)
    assert (low[0], high[0]) == pytest.approx(stats.binomtest(30, 100).proportion_ci(), abs=0.02)


@pytest.mark.parametrize("truth", [[0.05, 0.95], [0.7, 0.25, 0.05], [0.5, 0.5, 0, 0]])
def test_it_beats_counting_and_its_intervals_hold(truth):
    ours, counted, held = [], [], []
    for seed in range(30):
        scores = calibrated_scores(truth, 1000, seed)
        found, low, high = with_even_prior(scores, leeway=1.1)
        assert found.sum() == pytest.approx(1) and (low <= found).all() and (found <= high).all()
        ours.append(abs(found - truth))
        counted.append(abs(np.bincount(scores.argmax(axis=1)) / 1000 - truth))
        held.append((low <= truth) & (truth <= high))
    assert np.mean(ours) < np.mean(counted) / 4
    # Absent labels take a little in most draws, which leaves the others' upper ends a little low.
    assert np.mean(held) >= (0.95 if min(truth) else 0.9)


def test_an_interval_narrows_with_the_list_but_not_to_nothing():
    ends = [
        with_even_prior(calibrated_scores([0.3, 0.7], n, 0), leeway=1.2)[1:]
        for n in (20, 500, 50_000)
    ]
    widths = [high[0] - low[0] for low, high in ends]
    assert widths == sorted(widths, reverse=True) and widths[-1] > 0.05


def test_a_class_is_not_certain_while_a_twin_could_take_its_place():
    scores = np.tile([0, -0.1, *[-5] * 50], (200, 1))
    found, low, high = with_even_prior(scores, leeway=1.4)
    assert found[0] > 0.95 and low[0] < 0.6 and high[1] > 0.4 and high[2] < 0.03


def test_twins_are_surer_together_than_apart():
    scores = np.repeat([[0, -0.1, -20], [-0.1, 0, -20], [-20, -20, 0]], [500, 500, 1_000], axis=0)
    trust = Trust(np.ones(3) / 3, leeway=1.4)
    _, low, high = estimate(scores, trust)
    share, both_low, both_high = estimate(scores, trust, np.array([[1, 1, 0], [0, 0, 1]]))
    assert (high - low)[:2].min() > 0.2 and (both_high - both_low).max() < 0.06
    assert share == pytest.approx([0.5, 0.5], abs=1e-3)


def test_a_list_of_doubtful_names_alone_fits_no_mix_and_the_interval_shows_it():
    _, low, _ = with_even_prior(np.log([[0.7, 0.3]] * 5_000), leeway=1.2)
    _, of_a_real_mix, _ = with_even_prior(calibrated_scores([1, 0], 5_000, 0), leeway=1.2)
    assert low[0] < 0.72 and of_a_real_mix[0] > 0.9


def test_a_predictors_table():
    model, names = namebook.load("chinese-gender"), WOMEN * 20 + MEN * 5 + ["", None, "007"]
    found = model.shares(names)
    assert found.index.tolist() == ["F", "M", "(unscored)"]
    assert found.counted.tolist() == [80, 20, 3] and found.share.sum() == pytest.approx(1)
    assert found.share["F"] == pytest.approx(0.8, abs=0.05) and found.attrs == {"unscored": 3}
    assert found.low["F"] < 0.8 < found.high["F"]
    for same in (iter(names[::-1]), pd.Series(names), np.array(names, dtype=object)):
        pd.testing.assert_frame_equal(model.shares(same), found, atol=1e-4)


def test_labels_that_are_ruled_out_have_no_row():
    model = namebook.load("nationality")
    assert model.shares(POLES * 9).iloc[0][["counted", "country"]].tolist() == [27, "Poland"]
    assert model.shares(POLES, countries=["DE", "PL"]).index.tolist() == ["PL", "DE"]
    assert model.shares(POLES, countries="DE").iloc[0, :4].tolist() == [1, 1, 1, 3]


def test_what_has_no_shares_is_refused():
    model = namebook.load("surname-origin")
    for names in ([], ["", "12"]):
        with pytest.raises(ValueError, match="could be scored"):
            model.shares(names)
    with pytest.raises(ValueError, match="could be scored"):
        model.shares_of_parts([])
    with pytest.raises(ValueError, match="no prior"):
        model.shares(["Nowak"], prior={"polish": 1})


@pytest.mark.files("wheels/german-nouns.whl")
def test_the_german_prior_is_that_of_its_training_nouns():
    trained_on = training_rows().query("kind == 'common' and part == 'train'")
    model = namebook.load("german-gender")
    found = trained_on.gender.value_counts(normalize=True)[model.classes_]
    assert model.trust.prior == pytest.approx(found.tolist(), abs=1e-3)


def test_a_simulated_list_has_the_share_asked_for():
    rows = pd.DataFrame({"label": np.repeat(list("abcdefgz"), [80] * 7 + [5])})
    for share, (label, drawn) in zip(
        [0.05, 0.95], simulated_lists(rows, [0.05, 0.95], 200), strict=True
    ):
        assert len(drawn) == 200 and (drawn.label == label).mean() == share
        assert 2 <= drawn.label.nunique() <= 5 and "z" not in set(drawn.label)


def test_a_long_tailed_list_is_drawn_from_its_mix():
    labels = np.repeat(np.arange(61), [30] * 60 + [5])
    for mix, places in long_tailed_lists(labels, size=20_000, lists=3):
        assert len(mix) == 40 and 60 not in mix and mix.is_monotonic_decreasing
        assert mix.iloc[0] >= 40 * mix.iloc[-1]
        assert misplaced(counted_shares(labels[places]), mix) < 0.03


def test_the_adjusted_count_of_the_worked_answer():
    confused = confusions(list("FFFFFMMMMM"), list("FFFFMMMMMF"))
    counted = counted_shares(["F"] * 26 + ["M"] * 74)
    assert adjusted_count(counted, confused).tolist() == pytest.approx([0.1, 0.9])
    assert misplaced(counted, pd.Series({"F": 0.1, "M": 0.8, "X": 0.1})) == pytest.approx(0.16)

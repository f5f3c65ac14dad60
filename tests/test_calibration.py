import numpy as np
import pytest
from sklearn.calibration import calibration_curve

from namebook.metrics import balanced_share
from namebook.metrics.calibration import calibration_error, confidence_error, reliability


@pytest.fixture
def calibrated():
    rng = np.random.default_rng(0)
    stated = rng.random(20_000)
    return rng.random(len(stated)) < stated, stated


def test_confidence_error_by_hand():
    # Half claim 0.9995 and are all right; half claim 0.6005 and are right 4 times in 10.
    right, stated = [1] * 14 + [0] * 6, [0.9995] * 10 + [0.6005] * 10
    assert confidence_error(right, stated).value == pytest.approx((0.0005 + 0.2005) / 2)


def test_by_hand():
    # Says 0.905 and is right three times in four, and the same for the other class.
    has, stated = [1, 1, 1, 0, 0, 0, 0, 1] * 20, [0.905] * 4 + [0.095] * 4
    assert calibration_error(has, stated * 20).value == pytest.approx(0.155)


def test_only_a_calibrated_model_has_a_small_error(calibrated):
    has, stated = calibrated
    assert calibration_error(has, stated).value < 0.01
    assert calibration_error(has, stated.round()).value == pytest.approx(0.25, abs=0.02)


def test_classes_weigh_the_same_however_many_rows_they_have(calibrated):
    has, stated = calibrated
    copies = np.where(has, 1, 4)
    lopsided = calibration_error(has.repeat(copies), stated.repeat(copies))
    assert lopsided.value == pytest.approx(calibration_error(has, stated).value)


def test_reliability_is_scikit_learns_on_even_classes(calibrated):
    has, stated = calibrated
    even = np.r_[np.flatnonzero(has)[:5000], np.flatnonzero(~has)[:5000]]
    found, mean_stated = calibration_curve(has[even], stated[even], n_bins=10, strategy="uniform")
    ours = reliability(has[even], stated[even])
    assert ours.to_numpy() == pytest.approx(found)
    assert ours.index.to_numpy() == pytest.approx(mean_stated)


def test_labels_weigh_as_if_small_ones_were_repeated():
    right, stated, labels = np.array([1, 1, 1, 0]), np.array([0.9, 0.9, 0.6, 0.9]), list("aaab")
    even = np.repeat(np.arange(4), [1, 1, 1, 3])
    expected = confidence_error(right[even], stated[even]).value
    assert confidence_error(right, stated, labels).value == pytest.approx(expected)
    assert reliability(right, stated, labels).tolist() == pytest.approx([1, 2 / 5])


@pytest.mark.parametrize(
    "measure",
    [
        lambda right, label, **by: confidence_error(right, np.full(len(right), 0.95), label, **by),
        balanced_share,
    ],
)
def test_more_bearers_of_the_same_names_make_nothing_surer(measure):
    right, label, name = np.arange(1_500) % 5 < 3, np.arange(1_500) % 2, np.arange(1_500)
    once = measure(right, label)
    again = measure(right.repeat(9), label.repeat(9), groups=name.repeat(9))
    assert again.value == pytest.approx(once.value)
    assert again.high - again.low == pytest.approx(once.high - once.low, rel=0.15)

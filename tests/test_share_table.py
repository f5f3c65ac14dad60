"""`shares` with groups, levels and known labels, whole and in parts."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import namebook
from namebook.datasets.countries import language_of
from namebook.predictors import tally
from namebook.predictors.base import Answers, Predictor
from namebook.predictors.share_table import UNSCORED
from namebook.predictors.tally import Part

POLES, JAPANESE = ["Katarzyna Nowak", "Piotr Wiśniewski"], ["Haruki Tanaka", "Yuki Watanabe"]


class ByLetter(Predictor):
    """Sure that names in a, b and c have its first, second and third label. It scores no others."""

    def __init__(self, classes=("A", "B", "C")):
        trust = {"prior": np.ones(3) / 3, "leeway": 1.2, "sharpness": 1.0, "lean": 0.0}
        super().__init__({"classes": np.array(classes), **trust})

    def _answer(self, names):
        first = np.array([name[:1] for name in names.tolist()], str)[:, None] == list("abc")
        return Answers(20.0 * first, np.where(first.any(axis=1), 0, 7).astype(np.uint8))


@pytest.fixture(scope="module")
def nationality():
    return namebook.load("nationality")


def test_each_group_gets_what_it_would_alone():
    names = pd.Series(list("aab" * 10 + "bcc?" * 10))
    years = pd.Series([2021] * 30 + [999] * 40, name="year")
    found = ByLetter().shares(names, by=years)
    assert found.index.names == ["year", "label"]
    assert found.index.unique("year").tolist() == [999, 2021]
    pd.testing.assert_frame_equal(found.loc[999], ByLetter().shares(names[30:]))
    assert found.counted[2021].to_dict() == {"A": 20, "B": 10, "C": 0, UNSCORED: 0}


def test_blank_groups_are_one_and_a_group_with_nothing_scored_knows_nothing():
    found = ByLetter().shares(list("a?bbbc"), by=["10", "9", None, " ", np.nan, "x"])
    assert found.index.unique("group")[:3].tolist() == ["9", "10", "x"]
    assert found.counted.iloc[-4:].tolist() == [3, 0, 0, 0]
    nothing = found.loc["9"].drop(UNSCORED)
    assert nothing.share.isna().all() and (nothing.high - nothing.low == 1).all()


def test_unscored_names_might_have_any_label():
    found = ByLetter().shares(list("ab??" * 1_000))
    assert found.loc["A", "share":"high"].tolist() == pytest.approx([0.5, 0.25, 0.75], abs=0.02)
    assert found.counted[UNSCORED] == 2_000 and np.isnan(found.share[UNSCORED])


def test_names_that_fit_none_of_the_labels_widen_the_interval(nationality):
    allowed = {"countries": ["DE", "PL"]}
    assert nationality.shares(POLES * 100, **allowed).low["PL"] > 0.9
    assert nationality.shares(JAPANESE * 100, **allowed).low.max() < 0.1
    foreign = namebook.load("chinese-gender").shares(["Linda Wang", "Yusuke Kanai"] * 100)
    assert (foreign.high - foreign.low).min() > 0.9


def test_a_long_sorted_list_in_parts_is_counted_exactly_and_sampled_fairly(monkeypatch):
    monkeypatch.setattr(tally, "MOST_SCORES", 30_000)
    names = ["a"] * 15_000 + ["b"] * 5_000 + ["c"] * 20
    by = ["large"] * 20_000 + ["small"] * 20
    parts = (
        Part(pa.array(names[at : at + 999]), pa.array(by[at : at + 999]))
        for at in range(0, len(names), 999)
    )
    found = ByLetter().shares_of_parts(parts)
    assert found.counted["large"].tolist() == [15_000, 5_000, 0]
    assert found.low["large", "A"] < 0.75 < found.high["large", "A"] < 0.8
    pd.testing.assert_frame_equal(found.loc["small"], ByLetter().shares(names[-20:]))


def test_the_sample_stays_in_its_room_and_keeps_the_known_rows(monkeypatch):
    monkeypatch.setattr(tally, "MOST_SCORES", 14_000)
    kept, zeros = tally.Tally(labels=2), np.zeros(500, np.int32)
    for _ in range(50):
        rows = tally.Rows(np.zeros((500, 2)), zeros, np.where(np.arange(500) < 2, 1, tally.NONE))
        kept.add(rows, zeros, zeros > 0)
    (group,) = kept.groups(1)
    assert 600 < len(group.sample.best) <= 1_000 and (group.sample.known == 1).sum() == 100


def test_named_levels(nationality):
    names = POLES * 30 + JAPANESE * 10
    for level, row in {
        "region": "Eastern Europe",
        "continent": "Europe",
        "language": "polish",
    }.items():
        found = nationality.shares(names, level=level)
        assert found.index[0] == row and found.counted[row] == 60
        assert found.low[row] < 0.75 < found.high[row] and found.share.sum() == pytest.approx(1)


def test_each_country_is_under_one_language(nationality):
    languages = pd.Series(nationality.levels["language"], nationality.classes_).drop(
        ["BY", "PY", "SD"]
    )
    codes = languages.index.map(language_of)
    assert (pd.factorize(languages)[0] == pd.factorize(codes)[0]).all()


@pytest.mark.parametrize(
    "level", [{"A": "ab", "b": "ab"}, {"ab": ["A", "B"]}, pd.Series({"A": "ab", "B": "ab"})]
)
def test_a_level_of_ones_own(level):
    found = ByLetter().shares(list("abbc" * 25), level=level)
    assert found.share.to_dict() == pytest.approx({"ab": 0.75, "other": 0.25})


def test_a_slip_in_a_level_is_pointed_out():
    with pytest.warns(UserWarning, match="lacks: uk"):
        ByLetter().shares(["a"], level={"A": "x", "UK": "x"})


def test_known_labels_overrule_the_names_and_speak_for_the_unscored():
    # The predictor has a wrong, and can't read the names of C, nor has it heard of X.
    names, truth = list("ab??" * 500), list("BBCX" * 500)
    found = ByLetter().shares(names, known=truth[:200] + [None] * 1_800).drop(UNSCORED)
    expected = pd.Series({"B": 0.5, "C": 0.25, "X": 0.25, "A": 0})[found.index]
    assert found.share.tolist() == pytest.approx(expected.tolist(), abs=0.02)
    assert expected.between(found.low, found.high).all() and found.high["A"] < 0.05
    assert found.known.to_dict() == {"B": 100, "C": 50, "X": 50, "A": 0}


def test_known_labels_are_read_as_people_write_them(nationality):
    known = ["pl", " Poland", "europe", "NA", "N/A", "", np.nan, "Japan"]
    found = nationality.shares(POLES * 4, level="continent", known=known)
    assert found.known[found.known > 0].to_dict() == {"Europe": 3, "Africa": 1, "Asia": 1}
    numbered = ByLetter(classes=["1", "2", "3"]).shares(list("abc"), known=pd.Series([1, 2, None]))
    assert numbered.known.to_dict() == {"1": 1, "2": 1, "3": 0}


def test_with_every_label_known_the_shares_are_theirs():
    found = ByLetter().shares(list("aaaa"), known=list("ABBB"))
    assert found.share.to_dict() == {"B": 0.75, "A": 0.25, "C": 0}


def test_a_group_with_no_known_label_has_no_guarantee():
    found = ByLetter().shares(list("aaaa"), by=[1, 1, 2, 2], known=["A", None, None, None])
    assert found.loc[(2, "A"), "share":"high"].tolist() == pytest.approx([1, 0, 1], abs=1e-3)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"by": [1]}, "1 values, for 2 names"),
        ({"known": ["A"] * 3}, "3 values, for 2 names"),
        ({"by": "year"}, "one column"),
        ({"by": range(6_000)}, "right column"),
        ({"known": [None, ""]}, "every value is blank"),
        ({"known": ["female", "male"]}, "none such as 'A'"),
        ({"level": "region"}, "must be a mapping"),
        ({"level": {"x": "y"}}, "none of the predictor's labels"),
        ({"level": {"x": ["A"], "y": ["A"]}}, "two groups"),
    ],
)
def test_bad_options_get_one_line(options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        ByLetter().shares(["a", "b"], **options)

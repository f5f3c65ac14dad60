import pandas as pd
import pytest

from namebook.models.surname_rules import LengthRule, MaxMatch
from namebook.predictors.chinese_surnames import SurnameFinder
from namebook.recipes.chinese_surnames import surname_weights

FILES = pytest.mark.files("ccnc/last_names.tsv", "gender-predictor/nb_given_counts.json")
LISTED = ["王", "李", "文", "丽", "欧", "欧阳", "司马"]


@pytest.fixture(scope="module")
def finder():
    given = ["文静", "秀英", "文杰", "小明"] * 20 + ["伟", "丽", "光"] * 4
    return SurnameFinder(
        surname_weights(given * 100, pd.Series({"王": 0.6, "李": 0.39, "文": 0.01}))
    )


def test_max_match_against_its_definition(random_names):
    names = random_names(500, letters="王欧阳司马伟𠮷")
    expected = [n[2:] if n[:2] in LISTED else n[1:] if n[:1] in LISTED else n for n in names]
    assert MaxMatch(LISTED).given_names(names).tolist() == expected


def test_the_length_rule():
    names = ["", "伟", "王伟", "王秀英", "欧阳秀英"]
    assert LengthRule().given_names(names).tolist() == ["", "伟", "王伟", "秀英", "秀英"]


@FILES
@pytest.mark.parametrize(
    ("typed", "given"),
    [
        ("文静", "文静"),
        ("丽", "丽"),
        ("王", "王"),
        ("王伟", "伟"),
        ("文秀英", "秀英"),
        ("欧阳秀英", "秀英"),
        ("司马光", "光"),
        ("", ""),
    ],
)
def test_the_finder_reads_the_whole_name(finder, typed, given):
    assert finder.given_names([typed]).tolist() == [given]


@FILES
def test_the_finder_gives_probabilities_and_always_leaves_a_given_name(finder, random_names):
    names = [*random_names(300, shortest=1), "王" * 1000]
    assert finder.readings(names).sum(axis=1) == pytest.approx(1)
    assert all(finder.given_names(names).tolist())
    assert finder.readings([]).shape == (0, 3)


@FILES
def test_the_expected_share_of_full_names_is_a_prior(finder):
    def odds(full_share):
        none, one, _ = finder.readings(["文静"], full_share)[0]
        return one / none

    assert odds(0.9) == pytest.approx(9 * odds(0.5))

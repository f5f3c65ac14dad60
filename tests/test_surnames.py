import pytest

from namebook.models.surname_detector import SurnameDetector
from namebook.models.surname_rules import LengthRule, MaxMatch

LISTED = ["王", "李", "文", "丽", "欧", "欧阳", "司马"]


@pytest.fixture
def detector():
    given = ["文静", "秀英", "文杰", "小明"] * 20 + ["伟", "丽", "光"] * 4
    return SurnameDetector(LISTED).fit((["王"] * 13 + ["李"] * 9 + ["文"]) * 4, given)


def test_max_match_against_its_definition(random_names):
    names = random_names(500, letters="王欧阳司马伟𠮷")
    expected = [n[2:] if n[:2] in LISTED else n[1:] if n[:1] in LISTED else n for n in names]
    assert MaxMatch(LISTED).given_names(names).tolist() == expected


def test_the_length_rule():
    names = ["", "伟", "王伟", "王秀英", "欧阳秀英"]
    assert LengthRule().given_names(names).tolist() == ["", "伟", "王伟", "秀英", "秀英"]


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
def test_the_detector_reads_the_whole_name(detector, typed, given):
    assert detector.given_names([typed]).tolist() == [given]


def test_the_detector_gives_probabilities_and_always_leaves_a_given_name(detector, random_names):
    names = [*random_names(300, shortest=1), "王" * 1000]
    assert detector.readings(names).sum(axis=1) == pytest.approx(1)
    assert all(detector.given_names(names).tolist())
    assert detector.readings([]).shape == (0, 3)


def test_the_expected_share_of_full_names_is_a_prior(detector):
    def odds():
        none, one, _ = detector.readings(["文静"])[0]
        return one / none

    even = odds()
    detector.full_share = 0.9
    assert odds() == pytest.approx(9 * even)

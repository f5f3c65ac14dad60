import pytest

from namebook.datasets.chinese_candidates import candidate_full_names


@pytest.mark.files("candidates/taiwan.zip")
def test_the_candidates_keep_their_surnames_in_simplified_characters():
    people = candidate_full_names()
    assert people.surname.value_counts().index[:3].tolist() == ["陈", "林", "黄"]
    assert not people.full.str.contains("[陳麗國]").any()
    assert people.full.str[1:].equals(people.given) and set(people.gender) == {"F", "M"}

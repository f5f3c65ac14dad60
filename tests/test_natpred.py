import pandas as pd
import pytest

from namebook.datasets import natpred as reader
from namebook.datasets.natpred import natpred, read_titles
from namebook.splits import even_sample

TEST = "name,nationality\nAnna Nowak (skier),PL\nNan,GK\n"


def test_titles_lose_their_brackets_and_stay_text(tmp_path):
    file = tmp_path / "titles.csv"
    file.write_text(TEST + '"Jan (Hans) Berg, Jr. (born 1950)",NO\n(band),DE\n', "utf-8-sig")
    expected = [["Anna Nowak", "PL"], ["Nan", "GR"], ["Jan Berg, Jr.", "NO"]]
    assert read_titles(file).to_numpy().tolist() == expected


def test_the_full_crawl_is_read_without_the_test_names(tmp_path, monkeypatch):
    others = "".join(f"Ola {letter} (poet),NO\n" for letter in "ABCDEFGHIJ")
    (tmp_path / "test.csv").write_text(TEST)
    (tmp_path / "train_full.csv").write_text("name,nationality\nAnna Nowak (poet),DE\n" + others)
    monkeypatch.setattr(reader, "fetch", lambda path: tmp_path / path.partition("/")[2])
    parts = natpred("full")
    assert [len(part) for part in parts] == [8, 2, 2, 1]
    assert parts.overlap.name.tolist() == ["Anna Nowak"]


def test_an_unknown_corpus_lists_the_known_ones():
    with pytest.raises(ValueError, match=r"early.*full"):
        natpred("late")


def test_an_even_sample_takes_all_of_a_small_country():
    rows = pd.DataFrame({"country": list("AAAAAABBBBC")})
    assert even_sample(rows, "country", 7).country.value_counts().to_dict() == {
        "A": 3,
        "B": 3,
        "C": 1,
    }


@pytest.mark.files("natpred/train_early.csv", "natpred/test.csv")
def test_no_name_is_in_two_parts():
    train, dev, test, overlap = natpred()
    assert set(test.country.value_counts()) == {1000} and test.country.nunique() == 24
    assert len(overlap) == 138_949 - 132_848
    names = [set(part.name.str.casefold()) for part in (train, dev, test)]
    assert names[2].isdisjoint(names[0] | names[1])
    assert set(train.name).isdisjoint(dev.name)

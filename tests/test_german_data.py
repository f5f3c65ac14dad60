"""The lists of nouns, their compounds, and the words of the probe."""

import pandas as pd
import pytest

from namebook.datasets.german import german_nouns, wiktionary_nouns
from namebook.german.compounds import heads, made_up_compounds
from namebook.german.endings import LETTERS, TEXTBOOK, probe_words, textbook_ending
from namebook.report import published

DEEP_GERMAN = "Haus\t0,0,9\nsee\t5,2,0\nSee\t0,4,0\nnull\t1,7,0\ncafé\t0,0,3\nnie\t0,0,0\n"


def put_deep_german(cache, text):
    (cache / "deep-german").mkdir()
    (cache / "deep-german/nouns.txt").write_bytes(text.encode())


@pytest.mark.parametrize("text", [DEEP_GERMAN, "\ufeff" + DEEP_GERMAN.replace("\n", "\r\n")])
def test_the_studys_list_is_labelled_by_its_commonest_gender(empty_cache, text):
    put_deep_german(empty_cache, text + "a" * 31 + "\t1,0,0\n")
    assert german_nouns("deep-german").to_numpy().tolist() == [
        ["haus", "n"],
        ["null", "f"],
        ["see", "f"],
    ]


@pytest.mark.parametrize("line", ["hund\t1,0\n", "hund\n", "hund\tm\n"])
def test_a_line_without_its_counts_is_named(empty_cache, line):
    put_deep_german(empty_cache, DEEP_GERMAN + line)
    with pytest.raises(ValueError, match="'hund' lacks"):
        german_nouns("deep-german")


def test_an_unknown_corpus_lists_the_known_ones():
    with pytest.raises(ValueError, match=r"wiktionary.*deep-german"):
        german_nouns("duden")


@pytest.mark.files("wheels/german-nouns.whl")
def test_wiktionary_keeps_several_genders_apart_and_drops_proper_names():
    listed, nouns = wiktionary_nouns().set_index("noun"), german_nouns().set_index("noun")
    assert listed.loc["see", ["m", "f", "n"]].tolist() == [4 / 7, 3 / 7, 0]
    assert nouns.gender[["haus", "mann", "arbeit"]].tolist() == ["n", "m", "f"]
    assert not nouns.index.isin(["see", "joghurt", "berlin", "café"]).any()
    assert nouns.index.is_unique and 84_000 < len(nouns) < 86_000


def test_heads_are_innermost_last_parts():
    expected = {
        "platz": "platz",
        "sport": "sport",
        "sportplatz": "platz",
        "arbeit": "arbeit",
        "arbeitsplatz": "platz",
        "heim": "heim",
        "heimarbeitsplatz": "platz",
        "freund": "freund",
        "schaft": "schaft",
        "freundschaft": "freundschaft",
        "rache": "rache",
        "fantasprache": "fantasprache",
    }
    assert heads(pd.Series(list(expected))).tolist() == list(expected.values())


def test_made_up_compounds_take_their_heads_gender_and_avoid_real_nouns():
    genders = {"sport": "m", "platz": "m", "halle": "f", "sportplatz": "m"}
    train = pd.DataFrame(genders.items(), columns=["noun", "gender"])
    made = made_up_compounds(train, 50, avoid=["sportplatz", "sportsport"])
    assert made.drop_duplicates().to_numpy().tolist() == [["sporthalle", "f"]]


def test_the_textbook_has_the_published_endings_and_six_more():
    assert list(TEXTBOOK)[:30] == list(published("german.probe"))
    assert len(TEXTBOOK) == 36
    for ending, shares in published("german.probe").items():
        assert max(shares, key=shares.get) == TEXTBOOK[ending]
        assert sum(shares.values()) == pytest.approx(100)


def test_the_longest_textbook_ending_counts():
    nouns = pd.Series(["lehrling", "ding", "mädchen", "hund"])
    assert textbook_ending(nouns).fillna("").tolist() == ["ling", "ing", "chen", ""]


@pytest.mark.parametrize("stems", ["random", "pronounceable"])
def test_probe_words_have_a_stem_and_their_ending(stems):
    words = probe_words(stems, each=200)
    assert words.equals(probe_words(stems, each=200))
    assert (words.ending.value_counts() == 200).all()
    pairs = zip(words.word, words.ending, strict=True)
    assert all(word.endswith(ending) and word != ending for word, ending in pairs)
    assert set("".join(words.word)) <= set(LETTERS)


def test_random_words_have_the_studys_lengths():
    assert set(probe_words(each=200).word.str.len()) == set(range(3, 20))

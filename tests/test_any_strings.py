"""The cleaning and the features of `namebook.train`."""

import unicodedata
from collections import Counter

import numpy as np
import pytest

from namebook import string_ngrams as features
from namebook.cleaning.any_strings import read_strings, unaccented
from namebook.ngrams import sum_rows
from namebook.predictors import engine
from namebook.text import spell


def read(*names):
    return read_strings(spell(names)).tolist()


def random_strings(size, signs="abcé\u0301  -7王"):
    rng = np.random.default_rng(0)
    return ["".join(rng.choice(list(signs), rng.integers(25))) for _ in range(size)]


@pytest.mark.parametrize(
    "forms",
    [
        ("Weißenburg", "WEISSENBURG", "WEIẞENBURG"),
        ("Ｂ１２", "b12", "B₁₂", "b١٢"),
        ("St. John’s", "st.\u00a0 john's\n", " ST. JOHN`S"),
        ("Baden–Baden", "baden-baden"),
        ("ΟΔΟΣ", "οδος"),
        ("ｶﾞｷ", "ガキ"),
        ("مُحَمَّد", "محمد"),
    ],
)
def test_forms_of_one_string_are_read_alike(forms):
    assert len(set(read(*forms))) == 1


def test_accents_stay_and_can_be_taken_off():
    found = read_strings(spell(["Łódź", "İzmir", "Tromsø", "Đà Nẵng", "Œuf", "Ёлка", "हिंदी"]))
    plain = ["lodz", "izmir", "tromso", "da nang", "oeuf", "елка", "हिंदी"]
    assert unaccented(found).tolist() == plain
    assert [a != b for a, b in zip(found.tolist(), plain, strict=True)] == [True] * 6 + [False]


def test_reading_ignores_composition_and_is_stable():
    signs = [chr(point) for point in [*range(0x20, 0x590), *range(0x1E00, 0x1F00), 0xD55C, 0x304C]]
    once = read(*signs)
    assert read(*once) == once
    letters = [sign for sign in signs if sign.isalpha()]
    assert read(*(unicodedata.normalize("NFD", sign) for sign in letters)) == read(*letters)


def test_spaces_are_as_split_leaves_them():
    names = random_strings(300, "ab \t")
    assert read(*names) == [" ".join(name.split()) for name in names]


def described(name):
    """Each feature's kind and text, written out plainly."""
    plain, found = "", []
    for sign in name:
        if unicodedata.combining(sign):
            found += [(features.ACCENT + n, plain[-1 - n :] + sign) for n in (0, 1)]
        else:
            plain += sign
    found.append((features.LENGTH, min(len(plain), 20)))
    found += [(features.BEGINNING + n, plain[: n + 1]) for n in range(min(5, len(plain)))]
    found += [(features.ENDING + n, plain[-n - 1 :]) for n in range(min(8, len(plain)))]
    words = plain.split()
    for place, word in enumerate(words):
        edge = range(min(4, len(word)))
        found.append((features.WORD, word))
        found += [
            (n, word[at : at + n + 1])
            for at in range(len(word))
            for n in edge
            if at + n < len(word)
        ]
        found += [(features.WORD_BEGINNING + n, word[: n + 1]) for n in edge if place]
        found += [
            (features.WORD_ENDING + n, word[-n - 1 :]) for n in edge if place < len(words) - 1
        ]
    return found


def test_each_feature_has_a_bucket_of_its_own():
    names = read(*random_strings(100, "abcé  -7王"))
    buckets, kinds, bounds = features.string_features(spell(names), 30)
    expected = [feature for name in names for feature in described(name)]
    assert np.diff(bounds).tolist() == [len(described(name)) for name in names]
    assert kinds.tolist() == [kind for kind, _ in expected]
    assert len(set(zip(buckets, expected, strict=True))) == len(set(expected))
    assert sorted(Counter(buckets).values()) == sorted(Counter(expected).values())


@pytest.mark.parametrize(
    "name", ["", " ", "\u0301" * 50, "a " * 50, "abcd " * 50, "a" * 300, " " * 50]
)
def test_no_string_overruns_the_room_for_its_features(name, monkeypatch):
    """In plain Python, which checks bounds."""
    monkeypatch.setattr(features, "absorb", lambda state, point: 0)
    spelt = spell([name])
    assert features._features.py_func(spelt.points, spelt.bounds, 4, 10)[2][-1] > 0


def test_the_buckets_that_saved_files_rely_on():
    buckets, _, _ = features.string_features(read_strings(spell(["Łódź 7", "王伟"])), 20)
    assert (len(buckets), int(buckets.sum())) == (45, 23528808)


@pytest.mark.parametrize("width", [1, 3, 40])
def test_the_engine_adds_up_the_features_rows(width):
    names = spell(read(*random_strings(50)))
    table = np.random.default_rng(0).integers(-128, 128, (2**8, width), np.int8)
    found = engine.sums(
        {"table": table, "longest": np.array(4), "any_string": np.array(True)}, names
    )
    assert (found == sum_rows(table, *features.string_buckets(names, 4, 8))).all()

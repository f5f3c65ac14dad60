"""How people's names and surnames are read and hashed."""

import re
import unicodedata

import numpy as np
import pytest

from namebook.cleaning.person_names import as_read
from namebook.cleaning.surname_words import as_surnames
from namebook.text import spell
from namebook.word_ngrams import word_buckets
from tests.test_engine import plain_bucket


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Jiří DVOŘÁK", unicodedata.normalize("NFD", "jiří dvořák")),
        ("Łukasz Ødegaard", "l\u0338ukasz o\u0338degaard"),
        ("Berg, Jan van der", "jan van der berg"),
        ("Nowak, Prof. Dr. Anna, PhD", "anna nowak"),
        ("Ken Griffey Jr.", "ken griffey"),
        ("Md. Abdul Karim, MD", "md abdul karim"),
        ("Herr Müller", "mu\u0308ller"),
        ("Herr, Anna", "anna herr"),
        ("Wang Wei 王伟", "wang wei"),
        ("J.-P. O’Neil 2", "j p o-neil"),
        ("Ji\ufffdi Novak*", "ji?i novak"),
    ],
)
def test_names_are_read_as(typed, read):
    assert as_read([typed]) == [read]


@pytest.mark.parametrize(
    ("surname", "typed"),
    [
        ("vanderberg", ["van der Berg", "Vanderberg", "Berg, van der", "Berg, Jan van der"]),
        ("obrien", ["O'Brien", "O’Brien", "O Brien", "OBRIEN", "Dr. Sean O`Brien"]),
        ("mcdonald", ["McDonald", "Mc Donald", "MC-DONALD", "Ann Mc Donald"]),
        ("smith", ["John O. Smith", "Smith J.", "Smith, J. K.", "Smith Jr.", "Smith (singer)"]),
        ("o\u0301murchu", ["Sean Ó Murchu"]),
        ("herr", ["Herr"]),
    ],
)
def test_surnames_are_read_as(surname, typed):
    assert as_surnames(typed) == [surname] * len(typed)


def plain_reading(text):
    def words(part, is_after_comma):
        kept = []
        for word in re.findall("[a-z][a-z-]*", part):
            word = re.sub("-+", "-", word).rstrip("-")
            letters = word.replace("-", "")
            is_dropped = (letters in ("dr", "jr") and not kept) or letters == "jr"
            kept += [] if is_dropped or (letters == "md" and (kept or is_after_comma)) else [word]
        return kept

    surname, _, given = re.sub(r"\([^)]*\)?", " ", text.lower()).partition(",")
    kept = words(given, True) + words(surname, False)
    return " ".join(kept) if any(len(word.replace("-", "")) > 1 for word in kept) else ""


@pytest.mark.parametrize("seed", range(3))
def test_reading_against_plain_python(seed):
    rng = np.random.default_rng(seed)
    pieces = ["Dr", "Jr", "Md", "Anna", "x", " ", " ", " ", "-", ",", ".", "(y)"]
    texts = ["".join(rng.choice(pieces, rng.integers(9))) for _ in range(1000)]
    assert as_read(texts) == [plain_reading(text) for text in texts]


def plain_features(name, longest):
    words, features = name.split(), []
    for at, word in enumerate(words):
        for accent in re.finditer("[\u0300-\u036f]", word):
            before = "\x02" + re.sub("[\u0300-\u036f]", "", word[: accent.start()])
            features += [accent[0] + before[::-1][:size] for size in (1, 2)]
        letters = re.sub("[\u0300-\u036f]", "", word)
        marked, back = f"\x02{letters}\x03", letters[::-1]
        sizes = range(2, longest + 1)
        features += [marked[i : i + n] for n in sizes for i in range(len(marked) - n + 1)]
        place = chr(8 if len(words) == 1 else 5 if at == 0 else 7 if at == len(words) - 1 else 6)
        features += [place + back[:size] for size in range(1, min(len(back), 3) + 1)]
        features += ["\x04" + back, place + back + "\x02"]
    return features


@pytest.mark.parametrize("longest", [2, 5])
def test_features_against_plain_python(random_names, longest):
    names = as_read(random_names(300, letters="abřǖ -", longest=12))
    buckets, bounds = word_buckets(spell(names), longest, 20)
    for name, found in zip(names, np.split(buckets[:, 0], bounds[1:-1]), strict=True):
        assert sorted(found) == sorted(plain_bucket(f, 20) for f in plain_features(name, longest))

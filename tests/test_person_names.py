"""How people's names and surnames are read and hashed."""

import re
import unicodedata

import numpy as np
import pytest

from namebook.cleaning import status
from namebook.cleaning.person_names import as_read, read_names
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
        ("Wang 王", "wang wang王々"),
        ("А. С. Ли", "lлiи"),
        ("J.-P. O’Neil 2", "o-neil"),
        ("NOWAK Anna", "anna nowak"),
        ("de la CRUZ Juan", "juan de la cruz"),
        ("Anna DE LUCA", "anna de luca"),
        ("JOHN McDONALD", "john mcdonald"),
        ("Jason WU", "jason wu"),
        ("Wei Li.", "wei li"),
        ("Sra, Suvrit", "suvrit sra"),
        ("Kumar s/o Raman", "kumar raman"),
        ("Olive Senior", "olive senior"),
        ("Anna Nowak <anna@example.org>", "anna nowak"),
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


FORMS = [
    "{given} {surname}, Ph.D.|{given} {surname} Junior, DDS|Prof. Dr.-Ing. {given} {surname}",
    "{surname}, {given}|{SURNAME} {given}|{given} {a}. {surname} et al.",
    "{surname}, {given} {a}., Jr.",
]
WITH_INITIALS = [
    "{a}. {b}. {surname}|{a}.{b}. {surname}|{a}.-{b}. {surname}|{a}. {surname}|{surname} {a}",
    "{surname}, {a}.|{surname}, {a}. {b}.|{surname} {a}{b}|{SURNAME} {a}{b}|{a}{b} {surname}",
]


@pytest.mark.parametrize("seed", range(3))
def test_every_way_to_write_a_name_is_read_alike(seed):
    rng = np.random.default_rng(seed)
    for _ in range(100):
        given = rng.choice(["Anna", "José María", "Jean-Luc", "Xiaoming", "Владимир"])
        surname = rng.choice(["Nowak", "García", "van der Berg", "O'Brien", "Smith-Jones"])
        a, b = rng.choice(list("BCDFGHJKLMPRSTW"), 2)
        parts = {"given": given, "surname": surname, "SURNAME": surname.upper(), "a": a, "b": b}
        for forms, plain in [(FORMS, f"{given} {surname}"), (WITH_INITIALS, surname)]:
            typed = [form.format(**parts) for form in "|".join(forms).split("|")]
            assert dict(zip(typed, as_read(typed), strict=True)) == dict.fromkeys(
                typed, as_read([plain])[0]
            )


@pytest.mark.parametrize(
    ("expected", "cells"),
    [
        ("several names", "Smith, J. and Wang, Xiaoming|Rossi; Smith|Rossi & Smith|Anna\nJan"),
        ("several names", "Smith J, Wang X|Smith, J., Wang, X.|Anna Nowak / Jan Novak"),
        ("not a name", "Rossi Holdings LLC|University of Oslo|Unknown|not available|nan|None"),
        ("not a name", "this is a sentence|aaaaaa|anna@example.org|=SUM(A1)"),
        ("only initials or titles", "et al.|Doctor|J. K.|JM"),
        ("ok", "Nowak;|Smith, John, Jr.|Metin And|Jane Null|Carter GE|Nguyen The Anh"),
    ],
)
def test_what_is_not_one_name_gets_a_status(expected, cells):
    found = read_names(spell(cells.split("|"))).statuses
    assert [status.WORDS[each] for each in found] == [expected] * len(found)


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

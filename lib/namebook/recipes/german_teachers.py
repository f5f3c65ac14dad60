"""What the German predictor should say of endings, and of words that the dictionary lacks."""

import numpy as np
import pandas as pd

from namebook.datasets.fetch import fetch
from namebook.datasets.german import GENDERS
from namebook.models.last_parts import LastParts
from namebook.models.released_lstm import ReleasedLSTM
from namebook.models.suffix_regression import HeadRegression
from namebook.probabilities import softmax
from namebook.text import Names

ENDING = "?"  # in front of an ending, it stands for any first part
FIRST_PARTS = ("haupt", "wasser", "arbeits")  # the LSTM is asked about an ending after each
NUMBERS = ["-", *GENDERS]  # a singular, or a plural of each gender
PLURAL_ODDS = 1 / 30  # beforehand, as the predictor is meant for singulars
SHORT_HEAD, COMMON_HEAD, COMPOUNDS = 4, 10, 100  # letters, votes, and made-up compounds of each

PARTICLES = ["ab", "an", "auf", "aus", "be", "durch", "ein", "ent", "er", "nach", "um", "ver"]
PARTICLES += ["zer", "zu"]
ONE_SYLLABLE = "[^aeiouäöü]*[aeiouäöü]+[^aeiouäöü]+"


def singular_genders(nouns: pd.DataFrame, longest: int, with_lstm: bool) -> pd.DataFrame:
    """A head regression's probabilities. The study's LSTM, if it is used, has an equal say."""
    teacher = HeadRegression().fit(nouns["form"], nouns["gender"])
    men = nouns.loc[nouns["gender"] == "m", "form"].str.removesuffix("e")
    words = {*teacher.known_.last_parts, *(men + "in"), *_likely_words(teacher.known_)}
    strings = _endings(teacher, longest) + sorted(words)
    stated = teacher.predict_proba(strings)
    if with_lstm:
        stated = softmax(np.log(stated * _asked_of_lstm(strings)) / 2)
    return pd.DataFrame(stated, strings, GENDERS)


def numbers(nouns: pd.DataFrame, plurals: pd.DataFrame, longest: int) -> pd.DataFrame:
    """The probability of each of `NUMBERS`, from a head regression on both kinds of form."""
    forms = pd.concat([nouns.assign(gender=NUMBERS[0]), plurals])
    teacher = HeadRegression().fit(forms["form"], forms["gender"])
    strings = _endings(teacher, longest)
    odds = teacher.predict_proba(strings) * [1, *[PLURAL_ODDS] * len(GENDERS)]
    return pd.DataFrame(odds / odds.sum(axis=1, keepdims=True), strings, NUMBERS)


def infinitives(forms: pd.Series) -> pd.DataFrame:
    """Any verb is a neuter noun, though few are listed. The nouns in -ung give many away."""
    stems = forms[forms.str.fullmatch(r"\w{3,}ung")].str.removesuffix("ung")
    verbs = stems.str.replace("([^aeiouäöüyhlr])l$", r"\1el", regex=True)  # Handlung, handeln
    verbs += np.where(verbs.str.contains("[aeiouäöü].*[^aeiou]e[lr]$"), "n", "en")
    return pd.DataFrame({"form": sorted(set(verbs) - set(forms)), "gender": "n"}, dtype=str)


def verbs_like_plurals(singulars: pd.Series, plurals: pd.Series) -> list[str]:
    """Aufrollen is a verb, not a kind of Rollen. A noun in -ung or -er shows which stems are."""
    roots = plurals[plurals.str.fullmatch(f"{ONE_SYLLABLE}(en|eln|ern)")].drop_duplicates()
    derived = singulars[singulars.str.endswith(("ung", "er"))].str.replace(
        "(ung|er)$", "", regex=True
    )
    stems = {stem[cut:] for stem in derived for cut in range(len(stem))}
    verbs = roots[roots.str.replace("e?n$", "", regex=True).isin(stems)]
    return [particle + verb for verb in verbs for particle in PARTICLES]


def released_lstm(words: Names) -> np.ndarray:
    """The probabilities that the study's own network gives to f, m and n."""
    return ReleasedLSTM().read(fetch("deep-german/lstm.ckpt")).predict_proba(words)


def _endings(teacher: HeadRegression, longest: int) -> list[str]:
    return sorted(ENDING + end for end in teacher.telling_endings() if len(end) <= longest)


def _likely_words(known: LastParts) -> set[str]:
    """A compound's first part is often a noun itself, or the stem of one.

    A short head is easily taken for a suffix, so it is also shown in made-up compounds.
    """
    starts, draw = sorted(known.first_parts.elements()), np.random.default_rng(0)
    words = {form for start in starts for form in (start, start[:-1]) if len(start) < 10}
    words |= {start + end for start in starts for end in ("e", "er", "en") if len(start) < 8}
    for head in sorted(known.nouns):
        if len(head) <= SHORT_HEAD and sum(known.last_parts[head]) >= COMMON_HEAD:
            words |= {starts[at] + head for at in draw.choice(len(starts), COMPOUNDS)}
    return words


def _asked_of_lstm(strings: list[str]) -> np.ndarray:
    asked = [each.replace(ENDING, start) for start in FIRST_PARTS for each in strings]
    which, distinct = pd.factorize(np.array(asked, object))
    return released_lstm(distinct)[which].reshape(len(FIRST_PARTS), -1, len(GENDERS)).mean(axis=0)

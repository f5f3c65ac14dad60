"""The German-gender predictor: a dictionary and its teachers, distilled into a table of endings.

The shipped weights learn from every noun and from the study's LSTM. Their twin, which the book
scores, learns from neither the test nouns nor the LSTM, which has seen many of them.
"""

import numpy as np
import pandas as pd
from scipy.linalg import block_diag

from namebook.cleaning.german_words import as_nouns, read_nouns
from namebook.datasets import german
from namebook.datasets.german import GENDERS, STUDY_SPELLING
from namebook.datasets.named_splits import german_split
from namebook.ngrams import NO_NGRAM, ending_buckets
from namebook.predictors import engine
from namebook.predictors.weights_file import Weights
from namebook.recipes import german_teachers as teachers
from namebook.recipes.distillation import correct, distil
from namebook.recipes.german_teachers import ENDING, NUMBERS, SHORT_HEAD
from namebook.recipes.provenance import provenance
from namebook.recipes.trust import fit_trust
from namebook.text import Names, spell

LONGEST, BITS, STEP = 12, 22, 1 / 10
DOUBT = 0.01  # left to each answer that the dictionary does not list
# How much it matters to answer as a teacher or the dictionary does, for each kind of string.
AN_ENDING, UNLISTED_WORD, LISTED_NOUN = 0.5, 0.1, 3.0


def training_rows() -> pd.DataFrame:
    """Each `noun`, in a row for each `form` and `gender`, with its `kind` and `part` of the split.

    Where forms are read alike, the earlier row leads: Rose comes before Rosé.
    """
    plurals = german.wiktionary_plurals().rename(columns={"plural": "form"})
    has_singular = plurals["form"].isin(plurals.dropna()["form"])
    plurals = plurals[plurals["gender"].notna() | ~has_singular]
    plurals["gender"] = [GENDERS if pd.isna(each) else each for each in plurals["gender"]]
    names = _singulars(german.names_and_abbreviations())
    places = german.places_without_gender().assign(form=lambda each: each["noun"], gender="n")
    is_plural = places.pop("is_plural")
    places, plural_places = places[~is_plural], places[is_plural]
    kinds = {
        "common": _singulars(german.wiktionary_nouns()),
        "adjectival": _singulars(german.adjectival_nouns()),
        "name": pd.concat([places[places["noun"].isin(names["noun"])], names]),  # Wien is both
        "plural": plurals.explode("gender"),
        "place": places,
        "plural place": pd.concat(plural_places.assign(gender=each) for each in GENDERS),
    }
    rows = pd.concat([each.assign(kind=kind) for kind, each in kinds.items()], ignore_index=True)
    rows["noun"], rows["part"] = as_nouns(rows["noun"]), "train"
    _, dev, test = german_split(german.german_nouns())
    for part, held_out in [("dev", dev), ("test", test)]:
        rows.loc[rows["noun"].isin(as_nouns(held_out["noun"])), "part"] = part
    return rows[(rows["noun"] != "") & (_as_read(rows["form"]) != "")]


def twin_rows() -> pd.DataFrame:
    """No noun that is read like a test noun is among them, nor the plural of one."""
    return training_rows().query("part != 'test'")


def fit_weights(rows: pd.DataFrame, with_lstm: bool = True) -> Weights:
    return {
        **fit_table(rows, with_lstm),
        **_trust(rows),
        **provenance(rows["noun"], rows["gender"]),
        "classes": np.array(GENDERS),
    }


def fit_twin(rows: pd.DataFrame) -> Weights:
    return fit_weights(rows, with_lstm=False)


def fit_table(rows: pd.DataFrame, with_lstm: bool) -> Weights:
    """Gender and number have their own columns, so that plurals can't blur a singular's endings."""
    rows = rows.assign(read=_as_read(rows["form"]), form=rows["form"].str.replace("-", ""))
    rows = rows[rows["kind"] == rows.groupby("read")["kind"].transform("first")]
    # Nürnberg is neuter, but says nothing of a new noun in -berg.
    places, plural_places = (rows[rows["kind"] == kind] for kind in ("place", "plural place"))
    rows = rows.drop(places.index).drop(plural_places.index)
    is_plural = rows["kind"] == "plural"
    heads = rows[rows["kind"].isin(["common", "adjectival"])]
    heads = pd.concat([heads, teachers.infinitives(rows["form"])])
    verbs = teachers.verbs_like_plurals(heads["form"], rows.loc[is_plural, "form"])
    unlisted = set(_as_read(verbs)) - set(rows["read"])
    neuters = pd.DataFrame({"read": sorted(unlisted | set(places["read"]))})

    listed = _shares(rows[~is_plural], GENDERS)
    guessed = _read_alike(teachers.singular_genders(heads, LONGEST, with_lstm))
    after_hyphen = listed[listed.index.str.len() <= SHORT_HEAD].add_prefix(ENDING + "-", axis=0)
    by_rule = _shares(neuters.assign(gender="n"), GENDERS)
    gender, to_gender = _distilled(pd.concat([guessed, after_hyphen]), listed, by_rule)

    listed = _shares(rows.assign(gender=rows["gender"].where(is_plural, NUMBERS[0])), NUMBERS)
    guessed = _read_alike(teachers.numbers(heads, rows[is_plural], LONGEST))
    by_rule = _shares(pd.concat([neuters.assign(gender=NUMBERS[0]), plural_places]), NUMBERS)
    number, to_number = _distilled(guessed, listed, by_rule)
    return {
        "table": np.hstack([gender, number]),
        "projection": block_diag(to_gender, to_number[:, 1:] - to_number[:, :1]),
        "longest": np.array(LONGEST),
        "endings_only": np.array(True),
    }


def _trust(rows: pd.DataFrame) -> Weights:
    """From a table that knows only the training part, and not the LSTM."""
    common = rows[rows["kind"] == "common"]
    train, dev = (common[common["part"] == part] for part in ("train", "dev"))
    table = fit_table(rows[rows["part"] == "train"], with_lstm=False)
    scores = engine.scores(table, read_nouns(spell(dev["form"]))[0])[:, : len(GENDERS)]
    prior = train["gender"].value_counts(normalize=True)[GENDERS].to_numpy()
    return fit_trust([(scores, np.searchsorted(GENDERS, dev["gender"]))], prior)


def _distilled(
    guessed: pd.DataFrame, listed: pd.DataFrame, by_rule: pd.DataFrame
) -> tuple[np.ndarray, np.ndarray]:
    """The dictionary's answer replaces a guess, unless it is the same and surer.

    Words that are answered `by_rule` are only mended at the end, so that they teach no ending.
    """
    guess = guessed.reindex(listed.index)
    is_surer = ((guess > listed) == (listed > 0.5)).all(axis=1) & (listed.max(axis=1) > 0.9)
    guessed = guessed[~guessed.index.isin(listed.index)]
    wanted = pd.concat([listed.mask(is_surer, guess), guessed])
    is_ending = wanted.index.str.startswith(ENDING)
    importance = np.where(is_ending, AN_ENDING, UNLISTED_WORD)
    importance[: len(listed)] = LISTED_NOUN
    buckets = ending_buckets(spell(wanted.index.str.removeprefix(ENDING)), LONGEST, BITS)[0]
    buckets[is_ending, -1] = NO_NGRAM  # an ending is not a whole word
    found = distil(buckets, wanted.to_numpy(), importance, BITS, least=STEP)
    table, projection, _ = engine.engine_weights(*found, LONGEST, STEP).values()
    known = pd.concat([listed, by_rule])
    buckets = ending_buckets(spell(known.index), LONGEST, BITS)[0]
    correct(table, projection, buckets, known.to_numpy(float))
    return table, projection


def _singulars(nouns: pd.DataFrame) -> pd.DataFrame:
    rows = nouns[["noun", *GENDERS]].melt("noun", var_name="gender", value_name="share")
    rows["is_plain"] = rows["noun"].str.fullmatch(STUDY_SPELLING)
    rows = rows[rows["share"] > 0].sort_values(["share", "is_plain", "noun"], ascending=False)
    return rows[["noun", "gender"]].assign(form=rows["noun"])


def _shares(rows: pd.DataFrame, labels: list[str]) -> pd.DataFrame:
    """Several genders get nearly equal shares, with a little more for the first."""
    has = pd.get_dummies(rows.set_index("read")["gender"]).groupby(level=0)
    votes = (3 * has.any() + has.first()).reindex(columns=labels, fill_value=0)
    return votes.div(votes.sum(axis=1), axis=0) * (1 - len(labels) * DOUBT) + DOUBT


def _read_alike(guessed: pd.DataFrame) -> pd.DataFrame:
    """The teachers know the dictionary's spelling, and the table knows the predictor's."""
    read = _as_read(guessed.index)
    marked = np.where(guessed.index.str.startswith(ENDING), ENDING + read, read)
    return guessed[read != ""].groupby(marked[read != ""]).mean()


def _as_read(forms: Names) -> np.ndarray:
    return np.array(read_nouns(spell(forms))[0].tolist(), object)

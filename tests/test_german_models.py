"""The rules, the lexicon's evidence and the regression on heads."""

import numpy as np
import pytest

from namebook.models.ending_rules import LastPartLookup, TextbookRules
from namebook.models.last_parts import LastParts
from namebook.models.lexicon import RELATIVES, Lexicon
from namebook.models.suffix_regression import HeadRegression

NOUNS = {"haus": 2, "rat": 1, "rathaus": 2, "baum": 1, "baumhaus": 2, "serbin": 0, "maus": 0}


def test_textbook_rules_use_the_longest_ending_or_the_commonest_of_the_rest():
    model = TextbookRules().fit(["zeitung", "rose", "hose", "hund", "tag", "haus"], list("fffmmn"))
    assert model.predict(["käse", "lehrling", "ding", "mädchen", "wald"]).tolist() == list("fmnnm")


def test_the_lookup_takes_the_longest_known_last_part():
    model = LastPartLookup().fit(["tier", "stier", "ei", "rose", "hose"], list("nmnff"))
    assert model.predict(["jungstier", "nutztier", "tier", "brei"]).tolist() == list("mnnf")


def test_votes_for_a_last_part_leave_out_the_noun_itself():
    known = LastParts([*NOUNS, "see", "see"], [*NOUNS.values(), 0, 1], 3)
    assert known.last_part_votes("gasthaus", 4) == [0, 0, 6]
    assert known.last_part_votes("rathaus", 3) == known.last_part_votes("haus", 0) == [0, 0, 4]
    assert known.noun_votes("bergsee", 4) == (1, 1, 0)
    assert known.noun_votes("haus", 0) == (0, 0, 0)
    assert known.has_feminine_form("serbe") and not known.has_feminine_form("rat")


@pytest.mark.parametrize("seed", range(3))
def test_a_nouns_own_label_never_reaches_its_evidence(random_names, seed):
    nouns = sorted(set(random_names(150, seed, "aein", longest=7)) - {""})
    labels = np.random.default_rng(seed).integers(3, size=len(nouns)).tolist()
    lexicon = Lexicon(nouns, labels, 3)
    for at in range(0, len(nouns), 9):
        relabelled = Lexicon(nouns, [*labels[:at], (labels[at] + 1) % 3, *labels[at + 1 :]], 3)
        ours, theirs = (np.array(each.evidence(nouns[at])) for each in (lexicon, relabelled))
        assert (ours[:, RELATIVES:] == theirs[:, RELATIVES:]).all()


def test_a_noun_is_not_its_own_relative():
    lexicon = Lexicon(["serbe", "serbin", "brite", "britin"], [1, 0, 1, 0], 2)
    masculine, feminine = lexicon.relatives("serbin", 4), lexicon.relatives("serbe", 4)
    assert feminine == lexicon.relatives("brite", 4) != masculine
    assert np.count_nonzero(
        [masculine, feminine, lexicon.relatives("serbisch", 4)], 1
    ).tolist() == [1, 1, 2]


@pytest.mark.parametrize("seed", range(3))
def test_a_word_scores_as_its_longest_telling_ending(random_names, seed):
    nouns = sorted(set(random_names(300, seed, "aein", longest=7)) - {""})
    model = HeadRegression(longest=3).fit(nouns, np.random.default_rng(seed).choice(3, len(nouns)))
    endings = model.telling_endings() | {""}
    nouns = model.known_.nouns
    feminine = {base + "in" for noun in nouns for base in (noun, noun.removesuffix("e"))}
    masculine = {noun[:-2] + end for noun in nouns if noun.endswith("in") for end in ("", "e")}
    known = {*model.known_.last_parts, *feminine, *masculine}
    words = sorted(set(random_names(300, seed + 9, "aein", 1, 9)) - known)
    longest = [next(w[at:] for at in range(len(w) + 1) if w[at:] in endings) for w in words]
    as_endings = model.predict_proba(["?" + ending for ending in longest])
    assert model.predict_proba(words) == pytest.approx(as_endings)

"""German compounds: the head of each, and new ones made of known parts."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from namebook.german.word_list import SHORTEST_PART, WordList

SHORTEST_COMPOUND = 8  # shorter words mostly divide by accident: Bil-dung, Ver-bot
# Nouns in their own right that far more often are mere endings: Freundschaft is no kind of Schaft.
NOT_HEADS = frozenset(["schaft", "tum", "lein", "ling", "ismus", "ion", "ist", "ade", "ant"])


def heads(nouns: pd.Series) -> pd.Series:
    """Each noun's innermost last part, among these nouns. One that won't divide is its own head."""
    words = WordList(nouns)

    def head(word: str) -> str:
        cut = seam(word, words)
        return head(word[cut:]) if cut else word

    return nouns.map(head)


def seam(word: str, words: WordList) -> int:
    """The earliest place at which a compound divides, or 0."""
    for cut in words.cuts(word) if len(word) >= SHORTEST_COMPOUND else ():
        if cut < SHORTEST_PART or word[cut:] in NOT_HEADS:
            continue
        if len(word) - cut == SHORTEST_PART:  # so short a head needs better evidence
            if words.uses_as_first_part(word, cut) >= 2:
                return cut
        elif words.is_first_part(word, cut):
            return cut
    return 0


def made_up_compounds(
    train: pd.DataFrame, size: int, avoid: Collection[str], seed: int = 0
) -> pd.DataFrame:
    """First parts of training compounds, put before undivided training nouns with their `gender`.

    Any that happens to be a noun in `avoid` is left out.
    """
    words, draw = WordList(train["noun"]), np.random.default_rng(seed)
    seams = train["noun"].map(lambda noun: seam(noun, words))
    starts = [noun[:cut] for noun, cut in zip(train["noun"], seams, strict=True) if cut]
    last = train[seams == 0].sample(size, replace=True, random_state=seed)
    made = last.assign(noun=draw.choice(starts, size) + last["noun"])[["noun", "gender"]]
    return made[~made["noun"].isin(avoid)]

"""Words that are not part of a name, or that need care in one. A word may be of several kinds."""

import numpy as np

from namebook.cleaning.signs import A, Z
from namebook.compiled import kernel

LONGEST_LISTED = 12  # a longer word is known by so many letters

TITLE, TITLE_OR_NAME, ABBREVIATION, SUFFIX, SUFFIX_OR_NAME = (1 << bit for bit in range(5))
SHORT_NAME, PREFIX, PARTICLE, AND, ET, AL, LETTER_O = (1 << bit for bit in range(5, 12))
ORGANISATION, FIRM_OR_NAME, GRAMMAR, NOBODY, NOBODY_OR_NAME = (1 << bit for bit in range(12, 17))

LISTS = {
    TITLE: "dr dra drs prof mr mrs ms mx mme mlle rev capt dipl mgr phd jr sr sra srta dott "
    "dottssa mudr judr rndr phdr assoc asst sgt doctor professor miss sir emeritus reverend",
    TITLE_OR_NAME: "herr frau dame madame monsieur captain lady doktor profesor associate "
    "assistant",
    # These are dropped only before a full stop.
    ABBREVIATION: "ing mag med rer nat habil hab doc univ hon col gen maj eng phil tech ed eds "
    "jur dent sci pharm psy econ lic arch avv sig inz",
    SUFFIX: "jr sr jnr snr ii iii iv phd md esq mba msc bsc obe mbe cbe kbe dds dmd dvm dphil "
    "mphil mph llm llb cpa frcp frcs facs facp pharmd psyd mbbs msw lcsw drph dsc csc",
    SUFFIX_OR_NAME: "junior senior filho",
    # Two capitals are initials, as in Carter GE, unless they are one of these, as in Jason WU.
    SHORT_NAME: "li wu xu yu hu lu qi yi fu ng ho vu xi",
    PREFIX: "mc md st",
    PARTICLE: "af al ap da dal dalla das de degli dei del dell della den der des di do dos du el "
    "het in la las le lo los mac mc ni nic o op st te ten ter van vanden vander ver vom von zu "
    "zum zur",
    AND: "and und et och",
    ET: "et",
    AL: "al",
    LETTER_O: "o",
    ORGANISATION: "inc llc llp ltd limited plc gmbh corp corporation incorporated company "
    "holdings group partners associates enterprises industries electronics technologies "
    "technology systems solutions services software motors airlines airways insurance "
    "pharmaceutic laboratories laboratory university universitat universitaet universidad "
    "universidade universite universita institute institut instituto department faculty school "
    "college academy hospital clinic centre center foundation association society committee "
    "council commission consortium collaboration organization organisation ministry government "
    "agency international national team club",
    FIRM_OR_NAME: "bank banco banca banque capital consultancy consulting steel media press foods "
    "energy ventures labs studio studios records trust fund resources service global products "
    "communicatio logistics research office union verlag stiftung oyj srl sarl pty pvt "
    "street avenue ave boulevard blvd road highway strasse avenida ulica rue",
    GRAMMAR: "the of is are was were this that with for from not your have has will been please",
    NOBODY: "unknown anonymous anon none unnamed undefined unspecified missing tbd tba unbekannt "
    "inconnu desconocido anonimo anonym test name author authors editor editors admin user nobody "
    "various other others no not available applicable specified provided true false",
    NOBODY_OR_NAME: "na nan null nil guest",
}


def _code(word: str) -> int:
    return sum(ord(letter) % 32 << 5 * at for at, letter in enumerate(word[:LONGEST_LISTED]))


def _table() -> np.ndarray:
    """Each word's code in order, and below it its kinds."""
    kinds: dict[int, int] = {}
    for kind, words in LISTS.items():
        for code in map(_code, words.split()):
            kinds[code] = kinds.get(code, 0) | kind
    return np.array(sorted(kinds.items())).T.copy()


_CODES, _KINDS = _table()


@kernel(inline="always")
def kinds_of(text: np.ndarray, start: int, end: int) -> int:
    """The lists that have `text[start:end]`, whatever its case, accents and signs."""
    code = letters = 0
    for at in range(start, end):
        if A <= text[at] | 32 <= Z and letters < LONGEST_LISTED:
            code |= int(text[at] & 31) << 5 * letters
            letters += 1
    low, size = 0, len(_CODES)
    while size > 1:  # a binary search with no branch to guess wrong
        low += size // 2 * (_CODES[low + size // 2] <= code)
        size -= size // 2
    return _KINDS[low] * (_CODES[low] == code)

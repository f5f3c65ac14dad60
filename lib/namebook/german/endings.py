"""The endings that German textbooks tie to a gender, and made-up words to probe a model with."""

import numpy as np
import pandas as pd

LETTERS = "abcdefghijklmnopqrstuvwxyzßäöü"
SHORTEST, LONGEST = 3, 19

# The study's script has all of these; its published table leaves out the last six.
TEXTBOOK = {
    ending: gender
    for gender, endings in [
        ("m", "ant ast er ich eich ig eig or us ismus"),
        ("f", "anz e enz heit ie schaft sion tät ung ur"),
        ("n", "chen lein en il ing ma ment nis tum um"),
        ("m", "ling"),
        ("f", "ei ik keit sis tion"),
    ]
    for ending in endings.split()
}

ONSETS = "b d f g h k l m n p r s t w z bl br dr fl fr gl gr kl kr pf pr sch sp st tr schl schw"
VOWELS = "a a e e i i o o u u ä ö ü au ei ie"
CLOSERS = "b d f g k l m n p r s t ch ck ff ld ll lt mm nd nk nt rb rk rm rt sch ss st tt tz"


def probe_words(stems: str = "random", each: int = 10_000, seed: int = 0) -> pd.DataFrame:
    """`each` made-up `word`s for every `ending`, with the textbook's `gender`.

    The stems are `random` letters, as in the study, or `pronounceable` German syllables.
    """
    makers = {"random": random_stems, "pronounceable": pronounceable_stems}
    if stems not in makers:
        raise ValueError(f"stems must be one of {tuple(makers)}, not {stems!r}.")
    draw = np.random.default_rng(seed)
    made = [makers[stems](ending, each, draw) for ending in TEXTBOOK]
    endings = pd.Series(np.repeat(list(TEXTBOOK), each))
    words = pd.Series(np.concatenate(made)) + endings
    return pd.DataFrame({"word": words, "ending": endings, "gender": endings.map(TEXTBOOK)})


def probe_sets() -> dict[str, tuple[pd.Series, pd.Series]]:
    """The book's two probes as sets for `stored_run`: words and genders, indexed by ending."""
    sizes = {"random": 10_000, "pronounceable": 2_000}
    sets = {stems: probe_words(stems, each).set_index("ending") for stems, each in sizes.items()}
    return {stems: (rows["word"], rows["gender"]) for stems, rows in sets.items()}


def textbook_ending(nouns: pd.Series) -> pd.Series:
    """Each noun's longest ending among the textbook's, if it has one."""
    return nouns.str.extract(f"({'|'.join(TEXTBOOK)})$", expand=False)  # the leftmost match


def random_stems(ending: str, each: int, draw: np.random.Generator) -> np.ndarray:
    lengths = draw.integers(max(SHORTEST - len(ending), 1), LONGEST - len(ending) + 1, each)
    letters = draw.choice(list(LETTERS), (each, LONGEST))
    letters[np.arange(LONGEST) >= lengths[:, None]] = ""
    return letters.view(f"U{LONGEST}").ravel()


def pronounceable_stems(ending: str, each: int, draw: np.random.Generator) -> np.ndarray:
    """One to three syllables. Only the last is closed, and simply so before a consonant."""
    onsets, vowels = (draw.choice(part.split(), (3, each)) for part in (ONSETS, VOWELS))
    syllables = np.where(np.arange(3)[:, None] < draw.integers(1, 4, each), onsets + vowels, "")
    closers = CLOSERS.split() if ending[0] in VOWELS else list("lmnr")
    return syllables[0] + syllables[1] + syllables[2] + draw.choice(closers, each)

"""Made-up cells that hold no name, to train on: phrases of Faker's words, and stray keys."""

import random
import re
from collections import Counter
from collections.abc import Iterable

from faker import Faker

from namebook.cleaning.person_names import as_read

LOCALES = ["en_US"] * 6 + ["de_DE", "fr_FR", "es_ES", "it_IT", "pt_BR"]
COMMON = 3
KEYS = ["qwertyuiop", "asdfghjkl", "zxcvbnm", "abcdefghijklmnopqrstuvwxyz"]


def non_names(size: int, name_words: Iterable[str]) -> list[str]:
    """As read. Each has a word that is not common among `name_words`, as Young and Brown are."""
    rng = random.Random(0)
    names = sorted(word for word, times in Counter(name_words).items() if times >= COMMON)
    words = {locale: sorted(_words(locale)) for locale in sorted(set(LOCALES))}
    others = {locale: sorted(set(words[locale]).difference(names)) for locale in words}

    def cell() -> list[str]:
        locale = rng.choice(LOCALES)
        keys = ["".join(rng.choices(rng.choice(KEYS), k=rng.randint(5, 12)))]
        phrase = rng.choices(others[locale], k=rng.randint(1, 3))
        firm = rng.sample([rng.choice(names), phrase[0]], k=2)
        sentence = [*rng.choices(words[locale], k=rng.randint(3, 7)), phrase[0]]
        return rng.choices([keys, phrase, firm, sentence], [1, 5, 2, 2])[0]

    return [" ".join(cell()) for _ in range(size)]


def _words(locale: str) -> set[str]:
    fake = Faker(locale)
    fake.seed_instance(0)
    kinds = [fake.word, fake.job, fake.bs, fake.catch_phrase, fake.country]
    text = " ".join(kind() for kind in kinds for _ in range(4_000))
    return set(as_read(sorted(set(re.findall(r"[^\W\d]{3,}", text))))) - {""}

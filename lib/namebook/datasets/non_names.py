"""Made-up cells that hold no name, to train on: phrases of Faker's words, and stray keys."""

import random
import re
from collections.abc import Iterable

from faker import Faker

from namebook.cleaning.person_names import as_read

LOCALES = ["en_US"] * 6 + ["de_DE", "fr_FR", "es_ES", "it_IT", "pt_BR"]
KEYS = ["qwertyuiop", "asdfghjkl", "zxcvbnm", "abcdefghijklmnopqrstuvwxyz"]


def non_names(size: int, avoid: Iterable[str]) -> list[str]:
    """As read. None has a word that is in `avoid`, such as the surname Young."""
    rng, avoided = random.Random(0), set(avoid)
    words = {locale: sorted(_words(locale) - avoided) for locale in sorted(set(LOCALES))}

    def cell() -> str:
        if rng.random() < 0.1:
            return "".join(rng.choices(rng.choice(KEYS), k=rng.randint(5, 12)))
        return " ".join(rng.choices(words[rng.choice(LOCALES)], k=rng.choice([1, 2, 2, 2, 3, 4])))

    return [cell() for _ in range(size)]


def _words(locale: str) -> set[str]:
    fake = Faker(locale)
    fake.seed_instance(0)
    kinds = [fake.word, fake.job, fake.bs, fake.catch_phrase, fake.country]
    text = " ".join(kind() for kind in kinds for _ in range(4_000))
    return set(as_read(sorted(set(re.findall(r"[^\W\d]{4,}", text))))) - {""}

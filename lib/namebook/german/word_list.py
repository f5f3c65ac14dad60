"""Where a German word could be cut into a first part and a noun, by spelling alone."""

from collections import Counter
from collections.abc import Iterable, Iterator

SHORTEST_PART = 3
LINKS = ("s", "es", "n", "en", "er", "e")


class WordList:
    """Divides words into the parts that a list of nouns suggests. It knows no genders."""

    def __init__(self, nouns: Iterable[str]) -> None:
        self.nouns = set(nouns)
        self.first_parts = Counter(noun[:cut] for noun in self.nouns for cut in self.cuts(noun))

    def cuts(self, word: str) -> Iterator[int]:
        """The places from which the rest of the word is a noun, earliest first."""
        return (cut for cut in range(2, len(word) - SHORTEST_PART + 1) if word[cut:] in self.nouns)

    def is_linked_noun(self, word: str, cut: int) -> bool:
        """Whether the word starts with another noun, give or take a link, as in Arbeit-s-tag."""
        start = word[:cut]
        forms = {start, start + "e", start + "en", *(start.removesuffix(link) for link in LINKS)}
        return any(len(form) >= SHORTEST_PART for form in (forms & self.nouns) - {word})

    def uses_as_first_part(self, word: str, cut: int) -> int:
        """How many other nouns put this start before a noun. It finds verbs: Schreib-tisch."""
        is_own = word in self.nouns and cut in self.cuts(word)
        return self.first_parts[word[:cut]] - is_own

    def is_first_part(self, word: str, cut: int) -> bool:
        return self.is_linked_noun(word, cut) or self.uses_as_first_part(word, cut) >= 2

"""What the other training nouns say about each place at which a word could be cut in two."""

from collections import Counter, defaultdict

from namebook.german.word_list import LINKS, SHORTEST_PART
from namebook.models.last_parts import LastParts

RELATIVES, KINDS_OF_RELATIVE, LONGEST_REST = 6, 300, 6
PLAIN_VOWELS = str.maketrans("äöü", "aou")


class Lexicon(LastParts):
    def __init__(self, nouns: list[str], targets: list[int], classes: int) -> None:
        super().__init__(nouns, targets, classes)
        self._endings = self.tally({noun: list(range(len(noun))) for noun in self.votes})
        self._before: dict[str, Counter] = defaultdict(Counter)
        self._after: dict[str, Counter] = defaultdict(Counter)
        for noun in self.votes:
            for cut in range(len(noun)):
                self._before[noun[cut:]][noun[:cut][-1:]] += 1
                self._after[noun[:cut]][noun[cut]] += 1
        self._find_relatives()

    def evidence(self, word: str) -> list[list[int]]:
        """A row for each cut, the two ends included."""
        return [
            [
                *self.relatives(word, cut),
                *self.ending_votes(word, cut),
                *self.last_part_votes(word, cut),
                *self.noun_votes(word, cut),
                *self._counts_at(word, cut),
            ]
            for cut in range(len(word) + 1)
        ]

    def ending_votes(self, word: str, cut: int) -> list[int]:
        """Of the other nouns that end in these letters."""
        totals = self._endings.get(word[cut:], self.no_votes)
        own = self.votes.get(word, self.no_votes) if word[cut:] else self.no_votes
        return [total - vote for total, vote in zip(totals, own, strict=True)]

    def relatives(self, word: str, cut: int) -> list[int]:
        """Nouns with this start and another short ending: Serbin (f) speaks for Serbe (m)."""
        is_near_end = len(word) - cut <= LONGEST_REST
        found = self._relatives.get(word[:cut].translate(PLAIN_VOWELS), []) if is_near_end else []
        return ([kind for kind, noun in found if noun != word] + [0] * RELATIVES)[:RELATIVES]

    def _counts_at(self, word: str, cut: int) -> list[int]:
        start, end = word[:cut], word[cut:]
        own, is_long = bool(end) and word in self.votes, len(end) >= SHORTEST_PART
        before, after = self._before.get(end, Counter()), self._after.get(start, Counter())
        return [
            len(start),
            len(end),
            bool(end) and start in self.votes,
            self.is_linked_noun(word, cut),
            self.uses_as_first_part(word, cut),
            after.total() - own,
            # Many different letters beside a cut suggest a seam.
            len(before) - (own and before[start[-1:]] == 1),
            len(after) - (own and after[end[0]] == 1),
            # The link that follows a noun in compounds hints at its gender.
            *(is_long and self.first_parts[end + link] for link in ("", *LINKS)),
            is_long and self.has_feminine_form(end),
        ]

    def _find_relatives(self) -> None:
        """A kind of relative is an ending with its votes. The commonest are numbered from 1."""
        families = defaultdict(list)
        for noun, votes in self.votes.items():
            for cut in range(max(2, len(noun) - LONGEST_REST), len(noun) + 1):
                families[noun[:cut].translate(PLAIN_VOWELS)].append(((noun[cut:], votes), noun))
        large = (family for start, family in families.items() if len(family) > 1 and start[3:])
        kinds = Counter(kind for family in large for kind, _ in family)
        number = {kind: n for n, (kind, _) in enumerate(kinds.most_common(KINDS_OF_RELATIVE), 1)}
        self._relatives = {
            start: sorted((number[kind], noun) for kind, noun in family if kind in number)
            for start, family in families.items()
        }

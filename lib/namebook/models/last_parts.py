"""The labels of the training nouns, and of the last parts that they seem to be built on."""

from collections import defaultdict

from namebook.german.word_list import WordList


class LastParts(WordList):
    """A noun's own entry never counts as evidence, so training nouns look like new ones.

    A noun has two votes for its only label, or one for each of several.
    """

    def __init__(self, nouns: list[str], targets: list[int], classes: int) -> None:
        super().__init__(nouns)
        self.no_votes = (0,) * classes
        labels = defaultdict(set)
        for noun, target in zip(nouns, targets, strict=True):
            labels[noun].add(target)
        self.votes = {
            noun: tuple((label in own) * (1 + (len(own) == 1)) for label in range(classes))
            for noun, own in labels.items()
        }
        self._seams = {
            noun: [cut for cut in range(len(noun)) if cut == 0 or self.is_first_part(noun, cut)]
            for noun in self.votes
        }
        self.last_parts = self.tally(self._seams)

    def tally(self, cuts: dict[str, list[int]]) -> dict[str, list[int]]:
        """Each noun casts its votes for what follows each of its `cuts`."""
        totals: dict[str, list[int]] = defaultdict(lambda: list(self.no_votes))
        for noun, places in cuts.items():
            for label, vote in enumerate(self.votes[noun]):
                for cut in places if vote else ():
                    totals[noun[cut:]][label] += vote
        return dict(totals)

    def noun_votes(self, word: str, cut: int) -> tuple[int, ...]:
        """Of the noun that the word ends in from `cut`, if there is one."""
        return self.votes.get(word[cut:], self.no_votes) if cut else self.no_votes

    def last_part_votes(self, word: str, cut: int) -> list[int]:
        """Of the other nouns that have this last part."""
        totals = self.last_parts.get(word[cut:], self.no_votes)
        own = self.votes[word] if cut in self._seams.get(word, ()) else self.no_votes
        return [total - vote for total, vote in zip(totals, own, strict=True)]

    def has_feminine_form(self, word: str) -> bool:
        """Nouns for men have one in -in: Serbe and Serbin, Notar and Notarin."""
        return word.removesuffix("e") + "in" in self.nouns

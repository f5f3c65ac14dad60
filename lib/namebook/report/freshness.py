"""Which of a notebook's cells are out of date, because a cell above them was edited."""


class Freshness:
    """A kernel can't see the notebook, so cells are in the order in which they were first run."""

    def __init__(self) -> None:
        self.sources: dict[str, str] = {}
        self.stale: set[str] = set()

    def ran(self, cell: str, source: str) -> list[str]:
        """Note that `cell` is being run, and give the cells that this puts out of date."""
        was_edited = self.sources.get(cell, source) != source
        self.sources[cell] = source
        cells = list(self.sources)
        above, below = cells[: cells.index(cell)], cells[cells.index(cell) + 1 :]
        if self.stale.isdisjoint(above):
            self.stale.discard(cell)
        else:
            self.stale.add(cell)
        outdated = [each for each in below if was_edited and each not in self.stale]
        self.stale.update(outdated)
        return outdated

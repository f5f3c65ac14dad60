"""The box at the head of a chapter: each claim of the study, our finding and a verdict.

The box's output also carries its facts as metadata, from which the scorecard is made.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Literal

from IPython.display import Markdown

from namebook.metrics import Estimate

Data = Literal["same", "same test set", "other"]
COLON = (
    '<span class="visually-hidden">:</span>'  # for Jupyter, where a badge has no line of its own
)


class Findings(Markdown):
    """The box. It is a chapter's last output, and is shown again at the top."""


@dataclass(frozen=True)
class Claim:
    """`holds` has one entry for each case tested, and none if the claim can't be tested here.

    `tables` has the labels of the chapter's tables that show its figures, the chief one first.
    For the scorecard, `published` and `ours` give the figures in a few words. `data` says how our
    data compares with the study's, where that differs from the rest of the chapter.
    """

    study: str
    finding: str
    holds: Iterable[bool] = ()
    published: str = "–"
    ours: str = "–"
    data: Data | None = None
    tables: Sequence[str] = ()

    @property
    def verdict(self) -> str:
        holds = list(self.holds)
        if not holds:
            return "not testable here"
        if all(holds):
            return "reproduced"
        return "partly reproduced" if any(holds) else "not reproduced"


@dataclass(frozen=True)
class Finding:
    """The answer to a question of our own. It is no verdict on the study, and is not tallied."""

    head: str
    finding: str
    tables: Sequence[str]


@dataclass(frozen=True)
class Result:
    """A line of the book's main picture: the study's model and our `best` on one `test`.

    The line's figures share a metric. `lead` is ours over the study's model, on the same rows.
    """

    test: str
    published: float | None = None
    rerun: Estimate | None = None
    best: Estimate | None = None
    best_is: str | None = None
    lead: Estimate | None = None
    table: str = ""


def verdicts(
    *entries: Claim | Finding, data: Data = "other", results: Sequence[Result] = ()
) -> Findings:
    lines = [
        {
            "claim": claim.study,
            "published": claim.published,
            "ours": claim.ours,
            "data": claim.data or data,
            "verdict": claim.verdict,
            "tables": list(claim.tables),
        }
        for claim in entries
        if isinstance(claim, Claim)
    ]
    facts = {"claims": lines, "results": [asdict(result) for result in results]}
    return Findings("\n".join(map(_item, entries)), metadata={"namebook": facts})


def conclusions(findings: Mapping[str, str]) -> Findings:
    """The box of a chapter that tests no study: each conclusion, and its evidence."""
    return Findings("\n".join(f"- **{head}** {rest}" for head, rest in findings.items()))


def badge(verdict: str) -> str:
    return f'<span class="verdict {verdict.replace(" ", "-")}">{verdict.capitalize()}</span>'


def _item(entry: Claim | Finding) -> str:
    if isinstance(entry, Claim):
        mark, head = entry.verdict, entry.study
    else:
        mark, head = "our finding", entry.head
    links = ", ".join(f"@{label}" for label in entry.tables)
    return f"- {badge(mark)}{COLON} **{head}** {entry.finding} See {links}."

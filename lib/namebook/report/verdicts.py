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

    For the scorecard, `published` and `ours` give the figures in a few words. `data` says how our
    data compares with the study's, where that differs from the rest of the chapter.
    """

    study: str
    finding: str
    holds: Iterable[bool] = ()
    published: str = "–"
    ours: str = "–"
    data: Data | None = None

    @property
    def verdict(self) -> str:
        holds = list(self.holds)
        if not holds:
            return "not testable here"
        if all(holds):
            return "reproduced"
        return "partly reproduced" if any(holds) else "not reproduced"


@dataclass(frozen=True)
class Result:
    """A line of the book's main picture: the study's model and our `best` on one `test`."""

    test: str
    published: float | None = None
    rerun: Estimate | None = None
    best: Estimate | None = None
    best_is: str | None = None


def verdicts(*claims: Claim, data: Data = "other", results: Sequence[Result] = ()) -> Findings:
    judged = [(claim, claim.verdict) for claim in claims]
    items = [f"- {badge(said)}{COLON} **{claim.study}** {claim.finding}" for claim, said in judged]
    lines = [
        {
            "claim": claim.study,
            "published": claim.published,
            "ours": claim.ours,
            "data": claim.data or data,
            "verdict": verdict,
        }
        for claim, verdict in judged
    ]
    facts = {"claims": lines, "results": [asdict(result) for result in results]}
    return Findings("\n".join(items), metadata={"namebook": facts})


def conclusions(findings: Mapping[str, str]) -> Findings:
    """The box of a chapter that tests no study: each conclusion, and its evidence."""
    return Findings("\n".join(f"- **{head}** {rest}" for head, rest in findings.items()))


def badge(verdict: str) -> str:
    return f'<span class="verdict {verdict.replace(" ", "-")}">{verdict.capitalize()}</span>'

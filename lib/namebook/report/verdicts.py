"""The box at the head of a chapter: each claim of the study, our finding and a verdict."""

from collections.abc import Iterable
from dataclasses import dataclass

from IPython.display import Markdown


@dataclass(frozen=True)
class Claim:
    """`holds` has one entry for each case tested, and none if the claim can't be tested here."""

    study: str
    finding: str
    holds: Iterable[bool] = ()

    @property
    def verdict(self) -> str:
        holds = list(self.holds)
        if not holds:
            return "not testable here"
        if all(holds):
            return "reproduced"
        return "partly reproduced" if any(holds) else "not reproduced"


def verdicts(*claims: Claim) -> Markdown:
    items = []
    for claim in claims:
        verdict = claim.verdict
        badge = f'<span class="verdict {verdict.replace(" ", "-")}">{verdict.capitalize()}</span>'
        items.append(f"- {badge} **{claim.study}** {claim.finding}")
    return Markdown("\n".join(items))

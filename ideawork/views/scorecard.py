"""The parts of a report that are tallied from the findings: tiers, assumptions and gaps."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from ideawork.core import scoring
from ideawork.core.evaluation import TIERS, AgentScore, DimensionScore, Evaluation, Finding
from ideawork.core.steps import uplift


@dataclass(frozen=True)
class Impact:
    """What confirming `claims` would do to one dimension, and to the total."""

    dimension: DimensionScore
    claims: tuple[Finding, ...]
    uplift: float


def tier_counts(findings: Sequence[Finding]) -> str:
    counts = Counter(finding.tier for finding in findings)
    return " ".join(f"{counts[tier]}{tier[0]}" for tier in TIERS)


def evidence_quality(findings: Sequence[Finding]) -> str:
    counts = Counter(finding.tier for finding in findings)
    shares = (scoring.whole(Fraction(100 * counts[tier], len(findings) or 1)) for tier in TIERS)
    return " | ".join(f"{share}% {tier}" for share, tier in zip(shares, TIERS, strict=True))


def sources(findings: Sequence[Finding]) -> list[str]:
    return list(dict.fromkeys(q.url for finding in findings for q in finding.quotes if q.url))


def impacts(evaluation: Evaluation, agent: AgentScore) -> list[Impact]:
    found = []
    for dimension, score in scoring.scored(agent.dimensions):
        potential = dimension.potential or score
        own = evaluation.findings_for(agent.key, dimension.key)
        claims = [f for f in own if f.status == "CONDITIONAL" and (f.level or 0) <= potential]
        if potential > score:
            found.append(
                Impact(dimension, tuple(claims), uplift(dimension, potential, agent.dimensions))
            )
    return found


def unlisted_claims(evaluation: Evaluation) -> list[Finding]:
    """Claims that a score is waiting on, quoted from outside the list of assumptions."""
    listed = {hypothesis.file for hypothesis in evaluation.hypotheses if not hypothesis.quote}
    waiting = (
        claim for a in evaluation.agents for i in impacts(evaluation, a) for claim in i.claims
    )
    by_quote = {c.quotes[0]: c for c in waiting if listed.isdisjoint(q.file for q in c.quotes)}
    return list({claim.criterion: claim for claim in by_quote.values()}.values())

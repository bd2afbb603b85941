"""All the arithmetic. It is exact, rounds half up, and thresholds see the rounded figure."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction

from ideawork.core.agents import CLARITY, COMBINED
from ideawork.core.evaluation import AgentScore, DimensionScore, Finding, Weakest
from ideawork.core.text import listed

LEVELS = (2, 3, 4, 5)
_GRADES = ((90, "A+"), (80, "A"), (70, "B+"), (60, "B"), (50, "C+"), (40, "C"), (25, "D"), (0, "F"))
CLARITY_FLOOR = 40
CLARITY_GO = 70


def exact(weight: float) -> Fraction:
    """The decimal that the rubric wrote, not the float nearest to it."""
    return Fraction(str(weight))


def whole(value: Fraction) -> int:
    return math.floor(value + Fraction(1, 2))


def decimals(value: Fraction, places: int) -> float:
    return float(whole(value * 10**places) / 10**places)


def level(met: Iterable[tuple[int | None, bool]]) -> int:
    """The highest level whose criteria, and all those below, are met."""
    return min((rung - 1 for rung, passed in met if rung and not passed), default=LEVELS[-1])


def points(findings: Iterable[Finding]) -> int:
    return sum(finding.points or 0 for finding in findings if finding.status == "PASS")


def scored(dimensions: Iterable[DimensionScore]) -> list[tuple[DimensionScore, int]]:
    return [(d, d.score) for d in dimensions if d.score is not None]


def share(dimension: DimensionScore, among: Iterable[DimensionScore]) -> Fraction:
    """A dimension's part of the weight of those that were scored."""
    return exact(dimension.weight) / sum(exact(other.weight) for other, _ in scored(among))


def mean(dimensions: Sequence[DimensionScore], *, potential: bool = False) -> Fraction | None:
    parts = [
        share(dimension, dimensions) * ((dimension.potential or score) if potential else score)
        for dimension, score in scored(dimensions)
    ]
    return sum(parts, Fraction()) if parts else None


def percent(mean_score: Fraction | None) -> int | None:
    return None if mean_score is None else whole(mean_score * 20)


def combined(agents: Iterable[AgentScore]) -> int | None:
    overalls = [int(a.overall) for a in agents if a.key in COMBINED and a.overall is not None]
    return whole(Fraction(sum(overalls), len(overalls))) if overalls else None


def deal_breakers(vc: AgentScore | None) -> tuple[str, ...]:
    ones = [dimension for dimension in vc.dimensions if dimension.score == 1] if vc else []
    found = [f"{d.title} scored 1/5" for d in ones if d.key in ("team", "tam")]
    if len(ones) >= 2:
        found.append(f"{len(ones)} dimensions scored 1/5: {listed(d.title for d in ones)}")
    return tuple(found)


def weakest(agents: Iterable[AgentScore]) -> Weakest | None:
    ranked = [
        ((score, -share(dimension, agent.dimensions)), Weakest(agent.key, dimension.key, score))
        for agent in agents
        if agent.key != CLARITY.key
        for dimension, score in scored(agent.dimensions)
    ]
    return min(ranked, key=lambda pair: pair[0])[1] if ranked else None


def too_early(agents: Iterable[AgentScore]) -> bool:
    """Whether most of the weight rests on dimensions that the documents do not speak of."""
    shares = [
        (share(dimension, agent.dimensions), dimension.documented)
        for agent in agents
        if agent.key != CLARITY.key
        for dimension, _ in scored(agent.dimensions)
    ]
    return sum(part if documented else -part for part, documented in shares) < 0


def tweak_verdict(total: float) -> str:
    return "GO" if total >= 4 else "PIVOT" if total >= 3 else "STOP"


def extremes(dimensions: Sequence[DimensionScore]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The three strengths and the three weaknesses. They never overlap; ties go to weight."""
    best = sorted(scored(dimensions), key=lambda pair: (-pair[1], -pair[0].weight))
    worst = sorted(best[3:], key=lambda pair: (pair[1], -pair[0].weight))
    return tuple(d.key for d, _ in best[:3]), tuple(d.key for d, _ in worst[:3])


def clarity_grade(overall: int) -> str:
    return next(grade for least, grade in _GRADES if overall >= least)


def clarity_verdict(overall: int, critical_scores: Iterable[int], *, incoherent: bool) -> str:
    holes = sum(score < CLARITY_FLOOR for score in critical_scores)
    if overall < CLARITY_FLOOR or holes >= 2 or incoherent:
        return "NO GO"
    return "PIVOT PARZIALE" if overall < CLARITY_GO or holes else "GO"

"""What to do next, ranked by what it would add."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction

from ideawork.core import scoring
from ideawork.core.agents import CLARITY
from ideawork.core.evaluation import AgentScore, DimensionScore, Finding, Need, Step

_FEWEST_STEPS = 3
_MOST_STEPS = 5
_QUESTIONS = 3


def uplift(dimension: DimensionScore, target: int, among: Sequence[DimensionScore]) -> float:
    """What the total out of 5 gains if this dimension reaches `target`."""
    gain = target - (dimension.score or target)
    return scoring.decimals(gain * scoring.share(dimension, among), 2)


def next_steps(
    dimensions: Sequence[DimensionScore], findings: Sequence[Finding], retests: dict[str, Need]
) -> tuple[Step, ...]:
    """The dimensions whose next level adds most, found by scoring again with its needs met.

    Where too little is left to gain, `retests` supplies the test that keeps a top score true.
    """
    steps = []
    for dimension, score in scoring.scored(dimensions):
        own = [finding for finding in findings if finding.dimension == dimension.key]
        reached = scoring.level((f.level, f.status == "PASS" or f.level == score + 1) for f in own)
        needs = dimension.needs or (retests[dimension.key],)
        gain = uplift(dimension, reached, dimensions)
        steps.append(Step(dimension.key, score, reached, gain, needs))
    steps.sort(key=lambda step: (-step.uplift, step.score))
    distinct: dict[tuple[Need, ...], Step] = {}
    for step in steps:
        distinct.setdefault(step.needs, step)
    gaining = sum(step.target > step.score for step in distinct.values())
    return tuple(distinct.values())[: min(max(gaining, _FEWEST_STEPS), _MOST_STEPS)]


def best_questions(agents: Iterable[AgentScore]) -> tuple[Need, ...]:
    """The needs that hold back the most weight across agents, lowest scores first."""
    worth: dict[Need, Fraction] = defaultdict(Fraction)
    for agent in agents:
        if agent.key != CLARITY.key:
            for dimension, score in scoring.scored(agent.dimensions):
                for need in dimension.needs:
                    worth[need] += scoring.share(dimension, agent.dimensions) / score**2
    # An idea with no stated problem or customer cannot sensibly be asked anything else first.
    basics = ("problem_stated", "segment_named")
    ranked = sorted(worth, key=lambda need: (need.criterion not in basics, -worth[need]))
    return tuple(ranked[:_QUESTIONS])

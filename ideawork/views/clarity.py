"""What a clarity score means, in words."""

from dataclasses import dataclass

from ideawork.core.agents import CLARITY
from ideawork.core.evaluation import AgentScore, DimensionScore, Evaluation, Need, Quote
from ideawork.core.idea import BOXES, CANVAS
from ideawork.core.text import listed

PROCEED = "This blocks nothing: you may proceed anyway, and that is your call."
_VERDICTS = {
    "GO": "The idea is clear on paper, which does not mean that it is validated.",
    "PIVOT PARZIALE": "The idea is partly clear, with a weakness to mend before you test it.",
    "NO GO": "The canvas is not yet clear enough to test.",
}
_INCOHERENT = "The solution does not appear to answer the problem on the canvas."


@dataclass(frozen=True)
class Sharpening:
    dimension: DimensionScore
    need: Need
    quote: Quote | None


def agent_of(evaluation: Evaluation) -> AgentScore:
    return next(agent for agent in evaluation.agents if agent.key == CLARITY.key)


def empty_boxes(evaluation: Evaluation) -> str:
    return listed(BOXES.get(box, box) for box in evaluation.empty_boxes)


def sharpening(evaluation: Evaluation) -> Sharpening | None:
    """The one thing to sharpen first."""
    agent = agent_of(evaluation)
    dimension = agent.dimension(agent.weaknesses[0]) if agent.weaknesses else None
    if dimension is None:
        return None
    need = min(dimension.needs, key=lambda need: need.criterion not in agent.dealbreakers)
    quoting = [f for f in evaluation.findings_for(agent.key, dimension.key) if f.quotes]
    best = min(quoting, key=lambda finding: finding.criterion != need.criterion, default=None)
    return Sharpening(dimension, need, best.quotes[0] if best and dimension.documented else None)


def summary(evaluation: Evaluation) -> str:
    agent, first = agent_of(evaluation), sharpening(evaluation)
    if agent.overall is None:
        return (
            "Clarity is not scored, because there is no canvas that this judge can read. "
            f"Fill in these boxes in {CANVAS}: {empty_boxes(evaluation)}."
        )
    opening = _INCOHERENT if agent.dealbreakers else _VERDICTS.get(agent.verdict or "", "")
    if first is None:
        return f"{opening} Nothing needs sharpening, so test it on customers."
    why = f"it needs {first.need.title}" if first.dimension.documented else "its box is empty"
    return f"{opening} Sharpen {first.dimension.title.lower()} first: {why}."

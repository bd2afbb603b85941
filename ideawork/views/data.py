"""Evaluations as plain data: the frontmatter, and what --json prints."""

from dataclasses import asdict
from typing import Any

from ideawork.core.agents import CLARITY, TWEAK, VC, agent_named
from ideawork.core.evaluation import AgentScore, DimensionScore, Evaluation, Finding, Quote
from ideawork.core.idea import BOXES, Canvas
from ideawork.core.research import Research
from ideawork.core.result import Result
from ideawork.views import clarity

FORMAT = 1
_FINDING_KEYS = ("agent", "dimension", "criterion", "status", "tier", "reason")
_HYPOTHESIS_KEYS = ("text", "status", "dimension", "file", "line")


def provenance(evaluation: Evaluation, kind: str) -> dict[str, Any]:
    return {
        "type": kind,
        "format": FORMAT,
        "date": evaluation.created[:10],
        "created": evaluation.created,
        "idea": evaluation.idea,
        "judge": asdict(evaluation.judge),
        "hashes": evaluation.hashes,
        "commit": evaluation.commit,
        **({"usage": asdict(evaluation.usage)} if evaluation.usage else {}),
    }


def research_frontmatter(research: Research) -> dict[str, Any]:
    about = {
        key: getattr(research, key) for key in ("created", "source", "subject", "deep", "queries")
    }
    return {"type": "research", "format": FORMAT, "date": research.created[:10], **about}


def frontmatter(evaluation: Evaluation) -> dict[str, Any]:
    return provenance(evaluation, "evaluation") | {
        "agents": [agent_named(agent.key).name for agent in evaluation.agents],
        "partial": evaluation.partial,
        "too_early": evaluation.too_early,
        "carried_over": evaluation.carried_over,
        "combined_score": evaluation.combined_score,
        "deal_breakers": list(evaluation.deal_breakers),
        "scores": {agent.key: _agent(agent) for agent in evaluation.agents},
        "weakest_dimension": asdict(evaluation.weakest) if evaluation.weakest else None,
    }


def _agent(agent: AgentScore) -> dict[str, Any]:
    extras: dict[str, Any] = {}
    if agent.key == TWEAK.key:
        extras = {"potential": agent.potential, "verdict": agent.verdict}
        extras |= {k: list(getattr(agent, k)) for k in ("dealbreakers", "strengths", "weaknesses")}
    elif agent.key == CLARITY.key:
        extras = {"grade": agent.grade, "recommendation": agent.verdict}
    dimensions = {d.key: _dimension(agent.key, d) for d in agent.dimensions}
    return {"overall": agent.overall, **extras, "dimensions": dimensions}


def _dimension(agent: str, dimension: DimensionScore) -> dict[str, Any]:
    keys = {VC.key: ("weight",), TWEAK.key: ("potential", "weight")}.get(agent, ())
    return {key: getattr(dimension, key) for key in ("score", *keys)}


def evaluation_json(result: Result) -> dict[str, Any]:
    evaluation = result.evaluation
    return frontmatter(evaluation) | {
        "file": str(result.file) if result.file else None,
        "stale": result.stale,
        "missing": list(evaluation.missing),
        "dropped_quotes": evaluation.dropped_quotes,
        "notes": list(evaluation.notes),
        "summary": evaluation.summary,
        "hypotheses": [
            {key: getattr(h, key) for key in _HYPOTHESIS_KEYS} for h in evaluation.hypotheses
        ],
        "findings": list(map(_finding, evaluation.findings)),
    }


def quote_json(quote: Quote) -> dict[str, Any]:
    place = {"file": quote.file, "line": quote.line, "text": quote.text}
    return place | ({"url": quote.url} if quote.url else {})


def _finding(finding: Finding) -> dict[str, Any]:
    quotes = list(map(quote_json, finding.quotes))
    return {key: getattr(finding, key) for key in _FINDING_KEYS} | {"quotes": quotes}


def clarity_json(evaluation: Evaluation) -> dict[str, Any]:
    agent = clarity.agent_of(evaluation)
    return {
        "startup_score": {
            "overall_score": agent.overall,
            "overall_grade": agent.grade,
            "recommendation": agent.verdict,
            "summary": clarity.summary(evaluation),
            "dimensions": {
                d.key: {"score": d.score, "rationale": d.summary} for d in agent.dimensions
            },
        }
    }


def canvas_json(canvas: Canvas) -> dict[str, Any]:
    return {"file": canvas.file, "boxes": {box: canvas.text(box) for box in BOXES}}


def listing_json(ideas: dict[str, Result | None]) -> dict[str, Any]:
    return {"ideas": [{"name": name, **_listed(result)} for name, result in ideas.items()]}


def _listed(result: Result | None) -> dict[str, Any]:
    keys = ("created", "judge", "too_early", "combined_score", "scores", "file", "stale")
    data = evaluation_json(result) if result else {}
    return {key: data.get(key) for key in keys}

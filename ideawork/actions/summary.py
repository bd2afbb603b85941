"""Have a model word the summary, key findings and next steps. It cannot change a figure."""

import json
import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from ideawork.core.agents import TWEAK
from ideawork.core.evaluation import AgentScore, Evaluation
from ideawork.core.research import without_other_addresses
from ideawork.core.text import shorten
from ideawork.models.calls import (
    TEXT,
    CallError,
    RefusedError,
    Reply,
    Request,
    list_of,
    object_with,
    one_line,
    record,
    rows,
    tagged,
)
from ideawork.models.session import Session
from ideawork.store.resources import prompt
from ideawork.views import wording

_LINES = list_of(record(dimension=TEXT, text=TEXT))
_SCHEMA = record(summary=TEXT, findings=_LINES, steps=_LINES)
_SCORE = re.compile(r"\d ?(?:/|out of) ?(?:5(?:\.0)?|100)\b|\d ?% (?:chance|odds|probability)")
_ANALYSIS_CHARACTERS = 300


def worded(
    evaluation: Evaluation,
    session: Session,
    model: str,
    addresses: Collection[str],
    workspace: Path,
) -> Evaluation:
    """If the call fails, the rubric's wording stands."""
    request = Request(
        model, prompt("summary", workspace), "", tagged("evaluation", _figures(evaluation)), _SCHEMA
    )

    def clean(text: str) -> str:
        return "" if _SCORE.search(text) else without_other_addresses(text, addresses)

    def read(reply: Reply) -> Evaluation:
        data = object_with("summary", reply)
        findings, steps = (
            {key: clean(text) for key, text in rows(data, name, "dimension", "text")}
            for name in ("findings", "steps")
        )
        agents = (
            _reworded(a, findings, steps) if a.key == TWEAK.key else a for a in evaluation.agents
        )
        return replace(evaluation, summary=clean(one_line(data["summary"])), agents=tuple(agents))

    try:
        return session.ask(request, read)
    except (CallError, RefusedError) as error:
        why = error.problem.rstrip(".") if isinstance(error, RefusedError) else error
        note = f"The summary is in the rubric's words, since {model} gave none: {why}."
        return replace(evaluation, notes=(*evaluation.notes, note))


def worded_as(evaluation: Evaluation, earlier: Evaluation) -> Evaluation:
    """The wording of an earlier evaluation that had the very same answers."""
    was = earlier.agent(TWEAK.key) or AgentScore(TWEAK.key, "", None, ())
    findings, steps = (
        {d.key: d.summary for d in was.dimensions},
        {s.dimension: s.task for s in was.steps},
    )
    agents = (_reworded(a, findings, steps) if a.key == TWEAK.key else a for a in evaluation.agents)
    return replace(evaluation, summary=earlier.summary, agents=tuple(agents))


def _figures(evaluation: Evaluation) -> str:
    figures = {
        "too_early": evaluation.too_early,
        "deal_breakers": wording.deal_breakers(evaluation),
        "agents": {
            agent.title: {
                "total": f"{wording.total(agent)} {wording.verdict(agent, evaluation)}",
                "dimensions": {
                    d.key: f"{d.score}. {shorten(d.assessment, _ANALYSIS_CHARACTERS)}"
                    for d in agent.dimensions
                    if d.score is not None
                },
            }
            for agent in evaluation.agents
        },
        "next_steps": {
            step.dimension: " ".join(map(wording.task, step.needs))
            for agent in evaluation.agents
            for step in agent.steps
        },
    }
    return json.dumps(figures, ensure_ascii=False)


def _reworded(agent: AgentScore, findings: dict[str, str], steps: dict[str, str]) -> AgentScore:
    dimensions = (
        replace(d, summary=findings[d.key]) if d.score and findings.get(d.key) else d
        for d in agent.dimensions
    )
    tasks = (replace(step, task=steps.get(step.dimension, "")) for step in agent.steps)
    return replace(agent, dimensions=tuple(dimensions), steps=tuple(tasks))

"""Decide which answers of a paid judge can be carried over an edit."""

from collections.abc import Sequence
from pathlib import Path

from ideawork.core.agents import CLARITY, agent_named, is_agent
from ideawork.core.answers import Answer, Question
from ideawork.core.carrying import Edit
from ideawork.core.evaluation import Evaluation
from ideawork.core.idea import Idea, Passage
from ideawork.core.rubric import Rubrics
from ideawork.models.calls import (
    TEXT,
    AccountError,
    CallError,
    RefusedError,
    Reply,
    Request,
    list_of,
    object_with,
    record,
    tagged,
)
from ideawork.models.session import Session
from ideawork.store import cache
from ideawork.store.resources import prompt

_SCHEMA = record(dimensions=list_of(TEXT))
_MOST_PASSAGES = 80  # an edit larger than this touches nearly everything anyway


def remember(idea: Idea, evaluation: Evaluation) -> None:
    """An evaluation stores only hashes, but the router should see what a later edit removed."""
    texts = {passage.hash: _described(passage) for passage in idea.parts}
    cache.keep(f"passages-{evaluation.hashes['documents']}", texts)


def _described(passage: Passage) -> str:
    place = " › ".join(filter(None, (passage.file, passage.heading, passage.lead)))
    return f"[{place}] {passage.words}"


def carried_over(
    edit: Edit,
    idea: Idea,
    rubrics: Rubrics,
    questions: Sequence[Question],
    session: Session,
    model: str,
    workspace: Path,
) -> list[Answer]:
    canvas = idea.canvas.file
    new_research = any(passage.origin == "research" for passage in edit.added)
    new_canvas = canvas != edit.base.canvas_file or (canvas is not None and edit.touches(canvas))
    kept = {
        question: answer
        for question in questions
        if not (
            new_canvas
            if question.agent == CLARITY.key
            else new_research and question.dimension.research
        )
        and (answer := edit.carried(question))
    }
    added = [passage for passage in edit.added if passage.origin != "research"]
    earlier = cache.recall(f"passages-{edit.base.hashes['documents']}")
    removed = [
        str(earlier[own])
        for own in sorted(edit.removed)
        if isinstance(earlier, dict) and own in earlier
    ]
    # A dimension that may read none of the edited files cannot have been touched.
    exposed = [
        question
        for question in kept
        if not (question.agent == CLARITY.key and canvas)
        and (edit.removed or any(passage.file in question.files for passage in added))
    ]
    if len(removed) < len(edit.removed):
        # Nothing is left to say what was removed, so nothing is sure.
        kept = {question: answer for question, answer in kept.items() if question not in exposed}
    elif exposed:
        known = {f"{r.agent}.{d.key}" for r in rubrics.by_agent.values() for d in r.dimensions}
        touched = _route(
            list(map(_described, added)), removed, exposed, session, model, workspace, known
        )
        kept = {q: a for q, a in kept.items() if q not in exposed or q.address not in touched}
    # Clarity is one call, so it is carried whole or not at all.
    clear = all(question in kept for question in questions if question.agent == CLARITY.key)
    return [answer for answer in kept.values() if clear or answer.agent != CLARITY.key]


def _route(
    added: list[str],
    removed: list[str],
    questions: Sequence[Question],
    session: Session,
    model: str,
    workspace: Path,
    known: set[str],
) -> set[str]:
    """The dimensions that an edit bears on: all of them, unless the router clearly says less."""
    everything = {question.address for question in questions}
    if len(added) + len(removed) > _MOST_PASSAGES:
        return everything
    dimensions = "\n".join(
        f"{q.address}: {q.dimension.about} It looks for "
        + "; ".join(rung.criterion.title for rung in q.dimension.rungs)
        for q in questions
    )
    edits = [
        tagged("document", "\n".join(own), name)
        for name, own in (("added", added), ("removed", removed))
        if own
    ]

    def read(reply: Reply) -> set[str]:
        data = object_with("dimensions", reply)
        names = data["dimensions"] if isinstance(data["dimensions"], list) else ["?"]
        parts = (str(name).strip().partition(".") for name in names)
        named = {f"{agent_named(a).key if is_agent(a) else a}.{key}" for a, _, key in parts}
        return everything if data.get("unsure") or not named <= known else named

    request = Request(
        model, prompt("routing", workspace), dimensions, "\n\n".join(edits), _SCHEMA, 2000
    )
    try:
        return session.ask(request, read)
    except AccountError:
        raise
    except (CallError, RefusedError):
        return everything

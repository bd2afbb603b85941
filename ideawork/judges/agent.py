"""The user's own coding agent as judge: the questions it is given and the answers it hands in."""

import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, get_args

from ideawork.core.agents import agent_named
from ideawork.core.answers import Answer, Citation, Question, Ruling, Status
from ideawork.core.errors import IdeaError
from ideawork.core.rubric import Rubrics
from ideawork.store.files import read_text
from ideawork.store.resources import prompt, resource

_SHAPE = (
    'Write {"answers": [{"agent", "dimension", "analysis", "criteria": '
    '[{"id", "status", "reason", "quotes": ["…"]}]}]}.'
)
_HAND_IN = (
    "Read every file in `documents`; a question with `only` may use those files alone. "
    "Hand in your answers with `idea agent answer IDEA FILE…` (`ideawork` is the same program)."
)
_FENCED = re.compile(r"```(?:json)?[ \t]*\n(.*)\n```", re.DOTALL)


def instructions(workspace: Path) -> str:
    framework = read_text(resource("references/evaluation-framework.md", workspace)).strip()
    return f"{prompt('judge', workspace)}\n\n{framework}"


def question_sheet(
    questions: Sequence[Question], rubrics: Rubrics, paths: dict[str, str], workspace: Path
) -> dict[str, Any]:
    """`paths` gives, for each document's name, the path at which the agent will find it."""
    files = list(dict.fromkeys(file for question in questions for file in question.files))
    agents = dict.fromkeys(question.agent for question in questions)
    lenses = "\n".join(f"- `{agent}`: {rubrics.by_agent[agent].lens}" for agent in agents)
    parts = instructions(workspace), "## Whose eyes to use", lenses, _HAND_IN
    return {
        "instructions": "\n\n".join(parts),
        "documents": [paths[file] for file in files],
        "questions": [
            asked(q) | ({} if len(q.files) == len(files) else {"only": [paths[f] for f in q.files]})
            for q in questions
        ],
    }


def asked(question: Question) -> dict[str, Any]:
    criteria = [
        {"id": r.criterion.id, "level": r.level, "kind": r.criterion.kind, "text": r.criterion.text}
        for r in question.dimension.rungs
    ]
    return {
        "agent": question.agent,
        "dimension": question.dimension.key,
        "about": question.dimension.about,
        "criteria": criteria,
    }


def read_answers(
    sheets: Iterable[tuple[str, str]], rubrics: Rubrics
) -> tuple[list[Answer], list[str]]:
    """The answers in these (name, text) pairs, and a note on each part that was passed over."""
    answers: dict[tuple[str, str], Answer] = {}
    notes = []
    for name, text in sheets:
        for number, entry in enumerate(_entries(name, text), 1):
            answer = _answer(entry, f"{name}, answer {number}")
            where = f"{answer.agent}.{answer.dimension}"
            dimensions = {d.key: d for d in rubrics.by_agent[answer.agent].dimensions}
            if answer.dimension not in dimensions:
                raise IdeaError(
                    f"{name}, answer {number}: there is no dimension {where}.",
                    f"Use one of {', '.join(dimensions)}.",
                )
            wanted = {rung.criterion.id for rung in dimensions[answer.dimension].rungs}
            if unknown := [r.criterion for r in answer.rulings if r.criterion not in wanted]:
                notes.append(f"Ignored in {where}, as never asked: {', '.join(unknown)}.")
            if (answer.agent, answer.dimension) in answers:
                notes.append(f"{where} was answered twice; the answer in {name} counts.")
            answers[answer.agent, answer.dimension] = answer
    return list(answers.values()), notes


def _entries(name: str, text: str) -> list[Any]:
    fenced = None if text.lstrip().startswith("{") else _FENCED.search(text)
    try:
        data = json.loads(fenced[1] if fenced else text, strict=False)
    except json.JSONDecodeError as error:
        raise IdeaError(f"{name}:{error.lineno}: not valid JSON: {error.msg}.", _SHAPE) from error
    except (ValueError, RecursionError) as error:
        raise IdeaError(f"{name} is not valid JSON.", _SHAPE) from error
    entries: list[Any] = _field(data, "answers", list, name)
    if not entries:
        raise IdeaError(f"{name} holds no answers.", _SHAPE)
    return entries


def _field(data: Any, key: str, kind: type, where: str, *, optional: bool = False) -> Any:
    value = data.get(key) if isinstance(data, dict) else None
    if value is None and optional:
        return kind()
    if not isinstance(value, kind):
        raise IdeaError(f"{where}: {key!r} must be {'a list' if kind is list else 'text'}.", _SHAPE)
    return _writable(value) if isinstance(value, str) else value


def _writable(text: str) -> str:
    """JSON can spell half a character, which no file or terminal can take."""
    return text.encode("utf-8", "replace").decode()


def _answer(entry: Any, where: str) -> Answer:
    name = _field(entry, "agent", str, where)
    try:
        agent = agent_named(name)
    except IdeaError as error:
        raise IdeaError(f"{where}: {error.problem}", error.remedy) from error
    return Answer(
        agent=agent.key,
        dimension=_field(entry, "dimension", str, where),
        rulings=tuple(read_ruling(item, where) for item in _field(entry, "criteria", list, where)),
        **{
            key: _field(entry, key, str, where, optional=True)
            for key in ("analysis", "risk", "question")
        },
    )


def read_ruling(item: Any, where: str) -> Ruling:
    criterion = _field(item, "id", str, where)
    where = f"{where}, criterion {criterion}"
    status = _field(item, "status", str, where).strip().upper()
    if status not in get_args(Status):
        raise IdeaError(f"{where}: {status!r} is not a status.", "Use PASS, FAIL or CONDITIONAL.")
    single = isinstance(item.get("quotes"), str)
    quotes = [item["quotes"]] if single else _field(item, "quotes", list, where, optional=True)
    if not all(isinstance(quote, str) for quote in quotes):
        raise IdeaError(f"{where}: each quote must be text.", _SHAPE)
    citations = tuple(Citation(_writable(quote)) for quote in quotes if quote.strip())
    return Ruling(criterion, status, _field(item, "reason", str, where, optional=True), citations)

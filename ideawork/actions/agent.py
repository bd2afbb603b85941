"""Let the user's own coding agent judge an idea."""

import json
import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from ideawork.actions.sitting import Sitting
from ideawork.core.agents import select
from ideawork.core.answers import JudgeId
from ideawork.core.result import Result
from ideawork.judges.agent import question_sheet, read_answers
from ideawork.store import files
from ideawork.store.reports import save_evaluation
from ideawork.store.resources import resource
from ideawork.store.workspace import Place

_SKILL_FOLDERS = (".claude/skills/ideawork", ".agents/skills/ideawork")


def questions(place: Place, agents: Iterable[str]) -> dict[str, Any]:
    return _sheet(Sitting(place), [agent.key for agent in select(agents)])


def write_questions(place: Place, agents: Iterable[str], folder: Path) -> list[Path]:
    """One file for each agent that has anything to ask."""
    sitting = Sitting(place)
    files.make_folder(folder)
    written = []
    for agent in select(agents):
        sheet = _sheet(sitting, [agent.key])
        if sheet["questions"]:
            written.append(folder / f"{agent.filter}.json")
            files.replace(written[-1], json.dumps(sheet, ensure_ascii=False, indent=1) + "\n")
    return written


def _sheet(sitting: Sitting, agents: list[str]) -> dict[str, Any]:
    idea, place = sitting.idea, sitting.place
    paths = {d.name: os.path.normpath(place.folder / d.name) for d in idea.documents}
    asked = sitting.questions(idea, agents, reads_prose=True)
    return question_sheet(asked, sitting.rubrics, paths, place.workspace.root)


def answer(
    place: Place, sheets: Iterable[tuple[str, str]], model: str | None, *, save: bool
) -> Result:
    """Check and score answers, given as (name, text) pairs, for the agents that they cover."""
    sitting = Sitting(place)
    answers, notes = read_answers(sheets, sitting.rubrics)
    agents = [agent.key for agent in select(own.agent for own in answers)]
    idea = replace(sitting.idea, notes=(*sitting.idea.notes, *notes))
    asked = sitting.questions(idea, agents, reads_prose=True)
    result = sitting.result(sitting.score(idea, agents, asked, answers, JudgeId("agent", model)))
    if not (save and place.is_folder):
        return result
    return replace(result, file=save_evaluation(place, result.evaluation))


def install(root: Path, *, force: bool) -> dict[Path, bool]:
    """Write the skill for Claude Code and Codex. False for a file that differs and was kept."""
    skill = files.read_text(resource("templates/SKILL.md"))
    outcome = {}
    for path in (root / folder / "SKILL.md" for folder in _SKILL_FOLDERS):
        files.make_folder(path.parent)
        if force:
            files.replace(path, skill)
        outcome[path] = bool(files.create([path], skill)) or files.read_text(path) == skill
    return outcome

"""The Python API. Import it from `ideawork`."""

import os
from collections.abc import Iterable
from pathlib import Path

from ideawork.actions import evaluate as actions
from ideawork.actions.options import Options
from ideawork.core.errors import IdeaError as IdeaError
from ideawork.core.evaluation import AgentScore as AgentScore
from ideawork.core.evaluation import DimensionScore as DimensionScore
from ideawork.core.evaluation import Evaluation as Evaluation
from ideawork.core.evaluation import Finding as Finding
from ideawork.core.evaluation import Quote as Quote
from ideawork.core.result import Result as Result
from ideawork.store.workspace import find_idea


def evaluate(
    idea: str | os.PathLike[str],
    agents: str | Iterable[str] = (),
    *,
    workspace: str | os.PathLike[str] = ".",
    judge: str | None = None,
    model: str | None = None,
    budget: float | None = None,
    research: bool | None = None,
    save: bool = True,
    fresh: bool = False,
) -> Result:
    """Do what `idea evaluate` does. Raises IdeaError for anything that the user can put right."""
    place = find_idea(os.fspath(idea), Path(workspace))
    named = [agents] if isinstance(agents, str) else agents
    options = Options(judge, model, research=research, budget=budget, save=save, fresh=fresh)
    return actions.evaluate(place, named, options)


def clarity(
    idea: str | os.PathLike[str],
    *,
    workspace: str | os.PathLike[str] = ".",
    judge: str | None = None,
    model: str | None = None,
    budget: float | None = None,
    save: bool = True,
    fresh: bool = False,
) -> Result:
    """Do what `idea clarity` does. The scores are in `result.evaluation.agent("clarity")`."""
    place = find_idea(os.fspath(idea), Path(workspace))
    return actions.clarity(place, Options(judge, model, budget=budget, save=save, fresh=fresh))

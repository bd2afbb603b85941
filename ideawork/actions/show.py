"""Look at saved evaluations."""

from dataclasses import replace

from ideawork.actions.sitting import Sitting
from ideawork.core.agents import agent_named
from ideawork.core.errors import IdeaError
from ideawork.core.evaluation import AgentScore, DimensionScore, Evaluation
from ideawork.core.result import Result
from ideawork.store.history import History
from ideawork.store.workspace import Place, Workspace


def latest(place: Place) -> tuple[Result | None, list[str]]:
    """The evaluation that stands, and a message for each file that could not be read."""
    history = History(place)
    saved = next(history.newest_first(), None)
    if saved is None:
        return None, history.problems
    try:
        sitting = Sitting(place, history)
    except IdeaError as error:
        return Result(saved.evaluation, saved.path), [*history.problems, error.problem]
    if saved.evaluation.judge.offline or sitting.is_stale(saved.evaluation):
        saved = sitting.standing_model([agent.key for agent in saved.evaluation.agents]) or saved
    return replace(sitting.result(saved.evaluation, saved), reused=False), history.problems


def listing(workspace: Workspace) -> tuple[dict[str, Result | None], list[str]]:
    found = {name: latest(Place(workspace.ideas / name, workspace)) for name in workspace.names()}
    problems = [problem for _, own in found.values() for problem in own]
    return {name: result for name, (result, _) in found.items()}, problems


def dimensions_named(
    evaluation: Evaluation, wanted: str
) -> list[tuple[AgentScore, DimensionScore]]:
    """'traction' or 'vc.traction'. A name that several agents use gives each of them."""
    prefix, _, name = wanted.lower().replace("-", "_").replace(" ", "_").rpartition(".")
    only = agent_named(prefix).key if prefix else None
    every = [(a, d) for a in evaluation.agents if only in (None, a.key) for d in a.dimensions]
    found = [(a, d) for a, d in every if d.key == name] or [
        (a, d) for a, d in every if name in d.key
    ]
    if not found:
        keys = ", ".join(dict.fromkeys(d.key for _, d in every))
        raise IdeaError(
            f"The last evaluation of {evaluation.idea} has no dimension called {wanted!r}.",
            f"Choose from: {keys}." if keys else "Evaluate the idea with that agent first.",
        )
    return found

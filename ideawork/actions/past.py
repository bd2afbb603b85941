"""An idea's history, the difference between two points in it, and its score at a revision."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path

from ideawork.actions.evaluate import evaluate
from ideawork.actions.options import Options
from ideawork.actions.show import latest
from ideawork.core.changes import differences
from ideawork.core.errors import IdeaError
from ideawork.core.evaluation import Evaluation
from ideawork.core.result import Result
from ideawork.core.timeline import Commit, Scored, timeline
from ideawork.store import revisions
from ideawork.store.history import History
from ideawork.store.workspace import Place

_DAY = re.compile(r"\d{4}-?\d\d-?\d\d")


@dataclass(frozen=True)
class Point:
    """An evaluation, and what to call it."""

    name: str
    evaluation: Evaluation


def history(place: Place) -> tuple[list[Scored | Commit], list[str]]:
    saved = History(place)
    evaluations = [(own.path.name, own.evaluation) for own in saved.newest_first()]
    commits = revisions.past_of(place).commits if place.is_folder else ()
    return timeline(evaluations[::-1], commits[::-1]), saved.problems


def evaluate_at(place: Place, revision: str, agents: Iterable[str], options: Options) -> Result:
    """Today's web says nothing of how things stood, so research is off unless asked for."""
    options = replace(options, save=False, research=bool(options.research))
    with revisions.as_it_was(place, revision) as (copy, commit):
        result = evaluate(copy, agents, options)
    note = f"This is the idea as it was at {revision} ({commit[:7]})."
    evaluation = replace(result.evaluation, commit=commit, notes=(note, *result.evaluation.notes))
    return replace(result, evaluation=evaluation, file=None, reused=False, model=None, earlier={})


def two_points(
    place: Place, first: str | None, second: str | None
) -> tuple[Point, Point, list[str]]:
    saved = History(place)
    points = [Point(own.path.name, own.evaluation) for own in saved.newest_first()]
    if first is not None:
        old = _point(place, first, points, saved)
        if second is not None:
            return old, _point(place, second, points, saved), saved.problems
        if points:
            return (
                old,
                next((own for own in points if _compares(old, own)), points[0]),
                saved.problems,
            )
    for index, new in enumerate(points):
        if older := next((own for own in points[index + 1 :] if _compares(own, new)), None):
            return older, new, saved.problems
    raise IdeaError(
        " ".join(
            [
                f"{place.name} has no two evaluations by one judge on the same rubrics.",
                *saved.problems,
            ]
        ),
        "Edit it and evaluate again, or name two files, dates or git revisions.",
    )


def _compares(old: Point, new: Point) -> bool:
    shared = any(old.evaluation.agent(agent.key) for agent in new.evaluation.agents)
    return shared and not differences(old.evaluation, new.evaluation)


def _point(place: Place, name: str, points: list[Point], saved: History) -> Point:
    for point in points:
        if (
            name in (point.name, point.name.removesuffix(".md"))
            or point.name == f"evaluation-{name}.md"
        ):
            return point
    if name.lower().endswith(".md"):
        return Point(
            name, saved.open_file(Path(name) if Path(name).exists() else place.path / name)
        )
    if (moment := _moment(name)) is not None:
        for point in points:
            if datetime.fromisoformat(point.evaluation.created).astimezone() <= moment:
                return point
        if revisions.resolve(place, name) is None:
            raise IdeaError(
                f"{place.name} had not been evaluated by {name}.", "`idea history` gives the dates."
            )
    if revisions.resolve(place, name) is None:
        raise IdeaError(
            f"{name!r} is not an evaluation file, a date or a git revision.",
            "`idea history` lists them.",
        )
    return Point(name, _at_revision(place, name))


def _moment(text: str) -> datetime | None:
    """A bare date means the end of that day."""
    with suppress(ValueError, OverflowError, OSError):
        moment = datetime.fromisoformat(text).astimezone()
        return moment + timedelta(days=1, seconds=-1) if _DAY.fullmatch(text) else moment
    return None


def _at_revision(place: Place, revision: str) -> Evaluation:
    """The evaluation committed with those documents, or else an offline estimate of them."""
    with revisions.as_it_was(place, revision) as (copy, _):
        stored, _ = latest(copy)
        if stored and not stored.stale:
            return stored.evaluation
        return evaluate(copy, (), Options(judge="local", save=False)).evaluation

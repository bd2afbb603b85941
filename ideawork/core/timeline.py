"""An idea's evaluations and commits in the order that they happened."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from ideawork.core.changes import differences, earlier_totals, totals
from ideawork.core.evaluation import Evaluation


@dataclass(frozen=True)
class Commit:
    commit: str
    created: str
    author: str
    subject: str


@dataclass(frozen=True)
class Scored:
    """`changed` names what differs from the evaluation before: the judge, the rubric or both."""

    file: str
    evaluation: Evaluation
    changed: tuple[str, ...]

    @property
    def created(self) -> str:
        return self.evaluation.created


def timeline(
    evaluations: Sequence[tuple[str, Evaluation]], commits: Iterable[Commit]
) -> list[Scored | Commit]:
    """Both come oldest first. Within a second, an evaluation precedes the commit holding it."""
    scored = [
        Scored(file, own, tuple(differences(evaluations[max(0, index - 1)][1], own)))
        for index, (file, own) in enumerate(evaluations)
    ]
    events: list[Scored | Commit] = [*scored, *commits]
    return sorted(events, key=lambda event: datetime.fromisoformat(event.created).timestamp())


def trends(evaluations: Sequence[Evaluation]) -> dict[str, list[float]]:
    """Each total over time, among the whole evaluations that compare with its latest."""
    latest = {key: own for own in evaluations if not own.partial for key in totals(own)}
    return {
        key: [figures[key] for own in evaluations if key in (figures := earlier_totals(own, last))]
        for key, last in latest.items()
    }

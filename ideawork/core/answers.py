"""What a judge is asked, and what it says before anything is checked."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ideawork.core.agents import CLARITY
from ideawork.core.idea import Idea
from ideawork.core.rubric import Dimension, Rubric

Status = Literal["PASS", "FAIL", "CONDITIONAL"]


@dataclass(frozen=True)
class JudgeId:
    name: str
    model: str | None = None

    @property
    def offline(self) -> bool:
        return self.name == "local"


@dataclass(frozen=True)
class Question:
    """One dimension, and the documents that may be quoted for it."""

    agent: str
    dimension: Dimension
    files: tuple[str, ...]

    @property
    def address(self) -> str:
        return f"{self.agent}.{self.dimension.key}"


@dataclass(frozen=True)
class Citation:
    """Words that a judge says it read. A judge that knows where may say so."""

    text: str
    file: str | None = None
    start: int | None = None


@dataclass(frozen=True)
class Ruling:
    criterion: str
    status: Status
    reason: str = ""
    citations: tuple[Citation, ...] = ()


@dataclass(frozen=True)
class Answer:
    """`failure` says why some or all of the rulings are missing."""

    agent: str
    dimension: str
    rulings: tuple[Ruling, ...]
    analysis: str = ""
    risk: str = ""
    question: str = ""
    failure: str = ""


def ask(idea: Idea, rubrics: Iterable[Rubric], *, reads_prose: bool) -> list[Question]:
    """Clarity is asked of the canvas alone; with no canvas, only of a judge that can use prose."""
    questions = []
    for rubric in rubrics:
        for dimension in rubric.dimensions:
            if rubric.agent == CLARITY.key:
                files = _canvas_files(idea, reads_prose)
                if not files:
                    break
            else:
                allowed = {"profile": dimension.founders, "research": bool(dimension.research)}
                files = tuple(d.name for d in idea.documents if allowed.get(d.origin, True))
            questions.append(Question(rubric.agent, dimension, files))
    return questions


def _canvas_files(idea: Idea, reads_prose: bool) -> tuple[str, ...]:
    if idea.canvas.file:
        return (idea.canvas.file,)
    written = (p.file for p in idea.passages if p.origin == "founder")
    return tuple(dict.fromkeys(written)) if reads_prose else ()

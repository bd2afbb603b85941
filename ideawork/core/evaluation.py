"""An evaluation: all that a report shows, and all that an evaluation file stores.

These fields are the stored format. A new one needs a default, and none may be renamed.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from ideawork.core.answers import JudgeId, Status
from ideawork.core.idea import Hypothesis
from ideawork.core.research import Competitor
from ideawork.core.rubric import Kind
from ideawork.core.usage import Usage

Tier = Literal["Verified", "Research-Backed", "Founder-Asserted", "Assumed"]
TIERS: tuple[Tier, ...] = ("Verified", "Research-Backed", "Founder-Asserted", "Assumed")
LOW_SCORE = 2


@dataclass(frozen=True)
class Quote:
    """The file's own wording, starting on `line`. `file` is relative to the idea's folder."""

    file: str
    line: int
    text: str
    url: str = ""  # where a quote from research was found
    passages: tuple[str, ...] = ()  # the hashes of the passages that it lies in


@dataclass(frozen=True)
class Finding:
    """One checked criterion of one dimension."""

    agent: str
    dimension: str
    criterion: str
    status: Status
    tier: Tier
    reason: str
    quotes: tuple[Quote, ...]
    title: str = ""
    level: int | None = None
    points: int | None = None


@dataclass(frozen=True)
class Need:
    """A criterion that stands between a dimension and a higher score, and how to meet it.

    `lines` are what to write. `answered` says that the documents speak of it, but not well enough.
    """

    criterion: str
    title: str
    kind: Kind
    question: str
    document: str = ""
    test: str = ""
    pass_mark: str = ""
    lines: tuple[str, ...] = ()
    answered: bool = False


@dataclass(frozen=True)
class DimensionScore:
    """`score` is 1 to 5, or 0 to 100 for clarity, and None when it could not be judged."""

    key: str
    title: str
    weight: float
    score: int | None
    potential: int | None = None
    documented: bool = True
    summary: str = ""
    assessment: str = ""
    risk: str = ""
    question: str = ""
    needs: tuple[Need, ...] = ()

    @property
    def failed(self) -> bool:
        """Whether the judge had something to read and still gave no usable answer."""
        return self.score is None and self.documented

    @property
    def label(self) -> str:
        """Why a low 1–5 score is low, where that is known."""
        if self.score is None or self.score > LOW_SCORE or not self.needs:
            return ""
        if self.documented:
            return "documented but weak"
        return f"not documented ({self.needs[0].document})"


@dataclass(frozen=True)
class Step:
    """A task, and what it would do to one dimension and to its agent's total."""

    dimension: str
    score: int
    target: int
    uplift: float
    needs: tuple[Need, ...]
    task: str = ""  # the needs in this idea's own terms, if a model worded them


@dataclass(frozen=True)
class AgentScore:
    """`overall` is out of 100, or out of 5 for TweakIdea, and None when nothing was scored."""

    key: str
    title: str
    overall: int | float | None
    dimensions: tuple[DimensionScore, ...]
    potential: int | float | None = None
    verdict: str | None = None
    grade: str | None = None
    dealbreakers: tuple[str, ...] = ()
    strengths: tuple[str, ...] = ()
    weaknesses: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()

    def dimension(self, key: str) -> DimensionScore | None:
        return next((dimension for dimension in self.dimensions if dimension.key == key), None)


@dataclass(frozen=True)
class Weakest:
    agent: str
    dimension: str
    score: int


@dataclass(frozen=True)
class Evaluation:
    """The scores of one idea by one judge, with every finding behind them."""

    idea: str
    created: str
    judge: JudgeId
    agents: tuple[AgentScore, ...]
    combined_score: int | None = None
    deal_breakers: tuple[str, ...] = ()
    weakest: Weakest | None = None
    partial: bool = False
    too_early: bool = False
    questions: tuple[Need, ...] = ()
    hashes: dict[str, str] = field(default_factory=dict)
    commit: str | None = None
    canvas_file: str | None = None
    empty_boxes: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    dropped_quotes: int = 0
    notes: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = ()
    hypotheses: tuple[Hypothesis, ...] = ()
    passages: dict[str, str] = field(default_factory=dict)
    summary: str = ""
    researched: bool = False  # whether research was asked for, even if it found nothing
    competitors: tuple[Competitor, ...] = ()
    usage: Usage | None = None
    prompts: str = ""  # a hash of what a model judge was told
    carried_over: int = 0  # dimensions whose answers were kept from the evaluation before

    @cached_property
    def passage_hashes(self) -> set[str]:
        return set(" ".join(self.passages.values()).split())

    def agent(self, key: str) -> AgentScore | None:
        return next((agent for agent in self.agents if agent.key == key), None)

    def findings_for(self, agent: str, dimension: str | None = None) -> list[Finding]:
        return [f for f in self.findings if f.agent == agent and dimension in (None, f.dimension)]

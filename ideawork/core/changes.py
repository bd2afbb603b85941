"""What moved between two evaluations, and the evidence that moved it."""

from dataclasses import dataclass

from ideawork.core.agents import COMBINED
from ideawork.core.answers import Status
from ideawork.core.evaluation import AgentScore, DimensionScore, Evaluation, Finding, Quote
from ideawork.core.idea import same_words


@dataclass(frozen=True)
class Flip:
    criterion: str
    title: str
    before: Status
    after: Status
    appeared: tuple[Quote, ...]
    went: tuple[Quote, ...]


@dataclass(frozen=True)
class Move:
    """`evidence_changed` is None when either evaluation has no findings to tell by."""

    agent: str
    dimension: str
    title: str
    before: int | None
    after: int | None
    flips: tuple[Flip, ...]
    evidence_changed: bool | None


def differences(old: Evaluation, new: Evaluation) -> list[str]:
    """What, apart from the documents, differs: the figures are alike only if nothing does."""
    pairs = {
        "judge": (old.judge, new.judge),
        "rubric": (old.hashes.get("rubrics"), new.hashes.get("rubrics")),
    }
    return [name for name, (before, after) in pairs.items() if before != after]


def totals(evaluation: Evaluation) -> dict[str, float]:
    found = {agent.key: agent.overall for agent in evaluation.agents if agent.overall is not None}
    return (
        found
        if evaluation.combined_score is None
        else {"combined": evaluation.combined_score} | found
    )


def earlier_totals(old: Evaluation, new: Evaluation) -> dict[str, float]:
    """The old figures that can stand beside the new. A mean of other agents cannot."""
    if differences(old, new) or old.partial:
        return {}
    alike = all((old.agent(key) is None) == (new.agent(key) is None) for key in COMBINED)
    return {k: v for k, v in totals(old).items() if k in totals(new) and (alike or k != "combined")}


def changed_statuses(old: Evaluation, statuses: dict[str, str]) -> set[str]:
    """The hypotheses, by their words, that have been confirmed, refuted or reopened since."""
    before = {same_words(h.text): h.status for h in old.hypotheses}
    return {
        words for words, status in statuses.items() if before.get(words, "unconfirmed") != status
    }


def moves(old: Evaluation, new: Evaluation) -> list[Move]:
    return [
        _move(old, new, agent, before, after)
        for agent in new.agents
        if (earlier := old.agent(agent.key))
        for after in agent.dimensions
        if (before := earlier.dimension(after.key)) and before.score != after.score
    ]


def _move(
    old: Evaluation,
    new: Evaluation,
    agent: AgentScore,
    before: DimensionScore,
    after: DimensionScore,
) -> Move:
    was = {finding.criterion: finding for finding in old.findings_for(agent.key, after.key)}
    pairs = [
        (was[now.criterion], now)
        for now in new.findings_for(agent.key, after.key)
        if now.criterion in was and (was[now.criterion].status == "PASS") != (now.status == "PASS")
    ]
    changed = None
    if pairs:
        restated = changed_statuses(old, {same_words(h.text): h.status for h in new.hypotheses})
        edited = old.hashes.get("documents") != new.hashes.get("documents")
        changed = edited and any(
            restated or _has_other(a, new) or _has_other(b, old) for a, b in pairs
        )
    flips = (
        Flip(b.criterion, b.title, a.status, b.status, _only(b, a), _only(a, b)) for a, b in pairs
    )
    return Move(agent.key, after.key, after.title, before.score, after.score, tuple(flips), changed)


def _has_other(finding: Finding, evaluation: Evaluation) -> bool:
    """Whether the finding quotes a passage that this evaluation's documents did not hold."""
    return any(
        own not in evaluation.passage_hashes for quote in finding.quotes for own in quote.passages
    )


def _only(finding: Finding, other: Finding) -> tuple[Quote, ...]:
    theirs = {same_words(quote.text) for quote in other.quotes}
    return tuple(quote for quote in finding.quotes if same_words(quote.text) not in theirs)

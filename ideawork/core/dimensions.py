"""Score one dimension from its findings, and word the result from the rubric."""

from collections.abc import Sequence

from ideawork.core import scoring
from ideawork.core.answers import Answer
from ideawork.core.evaluation import DimensionScore, Finding, Need
from ideawork.core.idea import BOXES, CANVAS, Canvas
from ideawork.core.rubric import Criterion, Dimension, Fact
from ideawork.core.text import listed, plain, shorten


def unscored(dimension: Dimension, why: str) -> DimensionScore:
    return DimensionScore(
        dimension.key, dimension.title, dimension.weight, None, summary=why, assessment=why
    )


def need(criterion: Criterion, facts: dict[str, Fact], *, answered: bool = False) -> Need:
    first_way = criterion.ways[0] if criterion.ways else ()
    wanted = [facts[term.fact] for term in first_way if term.fact in facts]
    lines = [f"{fact.label}: [{fact.hint}]" for fact in wanted]
    return Need(
        criterion=criterion.id,
        title=criterion.title,
        kind=criterion.kind,
        question=criterion.question,
        document=criterion.document or CANVAS,
        test=criterion.test,
        pass_mark=criterion.pass_mark,
        lines=(criterion.revision,) if criterion.revision else tuple(lines),
        answered=answered,
    )


def score_levels(
    dimension: Dimension, findings: Sequence[Finding], answer: Answer, facts: dict[str, Fact]
) -> DimensionScore:
    statuses = {finding.criterion: finding.status for finding in findings}

    def reach(*accepted: str | None) -> int:
        return scoring.level((r.level, statuses.get(r.criterion.id) in accepted) for r in rungs)

    rungs = dimension.rungs
    score = reach("PASS")
    if reach("PASS", None) != score:
        return unscored(dimension, "The judge left out a criterion that decides the score.")
    held = [f for f in findings if f.level == score]
    blocking = [f for f in findings if f.level == score + 1 and f.status != "PASS"]
    criteria = {rung.criterion.id: rung.criterion for rung in rungs}
    focus = criteria[(blocking or held)[0].criterion]
    return DimensionScore(
        key=dimension.key,
        title=dimension.title,
        weight=dimension.weight,
        score=score,
        potential=reach("PASS", "CONDITIONAL"),
        documented=any(finding.quotes for finding in (*held, *blocking)),
        summary=_summary(held, blocking),
        assessment=answer.analysis or _assessment(findings, score, blocking),
        risk=answer.risk or focus.risk,
        question=answer.question or focus.question,
        needs=tuple(need(criteria[f.criterion], facts, answered=bool(f.quotes)) for f in blocking),
    )


def _titles(findings: Sequence[Finding]) -> str:
    return listed(finding.title for finding in findings)


def _summary(held: list[Finding], blocking: list[Finding]) -> str:
    if not blocking:
        return f"Shows {_titles(held)}."
    if not held:
        return f"Needs {_titles(blocking)}."
    return f"Shows {_titles(held)}; needs {_titles(blocking)}."


def _assessment(findings: Sequence[Finding], score: int, blocking: list[Finding]) -> str:
    passed = [finding for finding in findings if finding.status == "PASS"]
    counted = [finding for finding in passed if (finding.level or 0) <= score]
    waiting = [finding for finding in passed if finding not in counted]
    parts = [f"The documents show {_titles(counted)}."] if counted else []
    if blocking:
        parts.append(f"A {score + 1} needs {_titles(blocking)}.")
        parts += dict.fromkeys(finding.reason for finding in blocking if finding.quotes)
    else:
        parts.append("Every criterion is met.")
    if waiting:
        parts.append(f"Already in hand for a higher score: {_titles(waiting)}.")
    return " ".join(parts)


def score_points(
    dimension: Dimension, findings: Sequence[Finding], analysis: str, canvas: Canvas
) -> DimensionScore:
    """A clarity variable."""
    empty = [BOXES[box] for box in dimension.boxes if canvas.file and box not in canvas.boxes]
    all_empty = bool(empty) and len(empty) == len(dimension.boxes)
    if not all_empty and len(findings) < len(dimension.rungs):
        return unscored(dimension, "The judge left out a criterion.")
    passed = [] if all_empty else [finding for finding in findings if finding.status == "PASS"]
    met = {finding.criterion for finding in passed}
    missed = [rung.criterion for rung in dimension.rungs if rung.criterion.id not in met]
    named = f"The {listed(empty)} {'box is' if len(empty) == 1 else 'boxes are'} empty."
    summary = named if all_empty else _rationale(passed or list(findings), missed)
    if empty and not all_empty:
        summary += f" {named}"
    return DimensionScore(
        key=dimension.key,
        title=dimension.title,
        weight=dimension.weight,
        score=scoring.points(passed),
        documented=not all_empty,
        summary=summary,
        assessment=summary if all_empty else analysis or summary,
        question=missed[0].question if missed else "",
        needs=tuple(need(criterion, {}) for criterion in missed),
    )


def _rationale(findings: list[Finding], missed: list[Criterion]) -> str:
    quoted = [finding for finding in findings if finding.quotes]
    best = max(quoted, key=lambda finding: finding.points or 0, default=None)
    subject = f"“{shorten(plain(best.quotes[0].text), 110).rstrip('.')}”" if best else "It"
    if missed:
        return f"{subject} still needs {', and '.join(c.title for c in missed[:2])}."
    return f"{subject} is clear; every criterion is met."

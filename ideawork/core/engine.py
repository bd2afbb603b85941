"""From a judge's answers to an evaluation."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from ideawork.core import scoring
from ideawork.core.agents import CLARITY, TWEAK, VC
from ideawork.core.answers import Answer, JudgeId, Question
from ideawork.core.dimensions import need, score_levels, score_points, unscored
from ideawork.core.errors import IdeaError
from ideawork.core.evaluation import AgentScore, DimensionScore, Evaluation, Finding, Need
from ideawork.core.findings import Checker
from ideawork.core.idea import BOXES, Document, Idea, same_words
from ideawork.core.rubric import Rubric, Rubrics
from ideawork.core.steps import best_questions, next_steps
from ideawork.core.text import counted, digest, listed, shorten


def input_hashes(documents: Iterable[Document], rubrics: Rubrics) -> dict[str, str]:
    texts = (
        part
        for document in documents
        for part in (document.name, *map(str.rstrip, document.text.rstrip().split("\n")))
    )
    return {"documents": digest(*texts), "rubrics": rubrics.hash}


def score(
    idea: Idea,
    rubrics: Rubrics,
    agents: Sequence[str],
    questions: Sequence[Question],
    answers: Iterable[Answer],
    *,
    judge: JudgeId,
    created: str,
    commit: str | None = None,
) -> Evaluation:
    checker = Checker(idea)
    answered = {(answer.agent, answer.dimension): answer for answer in answers}
    findings: list[Finding] = []
    dimensions: dict[str, list[DimensionScore]] = defaultdict(list)
    for question in questions:
        dimension = question.dimension
        answer = answered.get((question.agent, dimension.key))
        if answer is None or not answer.rulings:
            why = f": {answer.failure}" if answer and answer.failure else ""
            dimensions[question.agent].append(
                unscored(dimension, f"The judge gave no answer{why}.")
            )
            continue
        rulings = {ruling.criterion: ruling for ruling in answer.rulings}
        own = [
            checker.check(question, rung, rulings[rung.criterion.id])
            for rung in dimension.rungs
            if rung.criterion.id in rulings
        ]
        findings += own
        dimensions[question.agent].append(
            score_points(dimension, own, answer.analysis, idea.canvas)
            if question.agent == CLARITY.key
            else score_levels(dimension, own, answer, rubrics.facts)
        )

    failed = [d.score is None for own_dimensions in dimensions.values() for d in own_dimensions]
    if failed and all(failed):
        raise IdeaError(
            "The judge's answers score no dimension, so nothing was saved.",
            "Every criterion of a dimension needs a status.",
        )
    totals = [_total(rubrics, key, dimensions[key], findings) for key in agents]
    whole = Evaluation(
        idea=idea.name,
        created=created,
        judge=judge,
        agents=tuple(totals),
        hashes=input_hashes(idea.documents, rubrics),
        commit=commit,
        canvas_file=idea.canvas.file,
        empty_boxes=tuple(box for box in BOXES if box not in idea.canvas.boxes),
        missing=idea.missing,
        dropped_quotes=len(checker.dropped),
        notes=(*idea.notes, *_dropped(checker.dropped)),
        findings=tuple(findings),
        hypotheses=tuple({same_words(h.text): h for h in reversed(idea.hypotheses)}.values())[::-1],
        competitors=idea.research.competitors if idea.research else (),
        passages=_passage_hashes(idea),
    )
    return summed(whole, agents)


def summed(evaluation: Evaluation, agents: Collection[str]) -> Evaluation:
    """The evaluation of these agents alone, with the figures that span them."""
    totals = tuple(agent for agent in evaluation.agents if agent.key in agents)
    findings = [finding for finding in evaluation.findings if finding.agent in agents]
    outdated = _disagreements(evaluation.findings)
    return replace(
        evaluation,
        notes=(*(n for n in evaluation.notes if n not in outdated), *_disagreements(findings)),
        agents=totals,
        summary=evaluation.summary if totals == evaluation.agents else "",
        combined_score=scoring.combined(totals),
        deal_breakers=scoring.deal_breakers(next((a for a in totals if a.key == VC.key), None)),
        weakest=scoring.weakest(totals),
        partial=any(d.failed for agent in totals for d in agent.dimensions),
        too_early=scoring.too_early(totals),
        questions=best_questions(totals),
        findings=tuple(findings),
    )


def _total(
    rubrics: Rubrics, key: str, dimensions: list[DimensionScore], findings: list[Finding]
) -> AgentScore:
    rubric = rubrics.by_agent[key]
    own = [finding for finding in findings if finding.agent == key]
    mean = scoring.mean(dimensions)
    if mean is None:
        blank = dimensions or [
            replace(unscored(d, "There is no canvas to read."), documented=False)
            for d in rubric.dimensions
        ]
        return AgentScore(key, rubric.title, None, tuple(blank))
    if key == CLARITY.key:
        return _clarity_total(rubric, scoring.whole(mean), dimensions, own)
    if key == TWEAK.key:
        retests = {d.key: need(d.rungs[-1].criterion, rubrics.facts) for d in rubric.dimensions}
        return tweak_total(rubric.title, dimensions, own, retests)
    potential = scoring.percent(scoring.mean(dimensions, potential=True))
    return AgentScore(key, rubric.title, scoring.percent(mean), tuple(dimensions), potential)


def tweak_total(
    title: str, dimensions: list[DimensionScore], findings: list[Finding], retests: dict[str, Need]
) -> AgentScore:
    total, potential = (
        scoring.decimals(scoring.mean(dimensions, potential=hopeful) or scoring.exact(0), 1)
        for hopeful in (False, True)
    )
    strengths, weaknesses = scoring.extremes(dimensions)
    return AgentScore(
        key=TWEAK.key,
        title=title,
        overall=total,
        dimensions=tuple(dimensions),
        potential=potential,
        verdict=scoring.tweak_verdict(total),
        dealbreakers=tuple(dimension.key for dimension in dimensions if dimension.score == 1),
        strengths=strengths,
        weaknesses=weaknesses,
        steps=next_steps(dimensions, findings, retests),
    )


def _clarity_total(
    rubric: Rubric, overall: int, dimensions: list[DimensionScore], findings: list[Finding]
) -> AgentScore:
    critical = {dimension.key for dimension in rubric.dimensions if dimension.critical}
    fatal = {r.criterion.id for d in rubric.dimensions for r in d.rungs if r.criterion.fatal}
    incoherent = tuple(
        f.criterion for f in findings if f.criterion in fatal and f.status == "FAIL" and f.quotes
    )
    scores = scoring.scored(dimensions)
    holes = [score for d, score in scores if d.key in critical]

    def urgency(pair: tuple[DimensionScore, int]) -> tuple[bool, bool, float]:
        dimension, points = pair
        sound = not any(need.criterion in incoherent for need in dimension.needs)
        hole = dimension.key in critical and points < scoring.CLARITY_FLOOR
        return sound, not hole, (points - 100) * dimension.weight

    return AgentScore(
        key=rubric.agent,
        title=rubric.title,
        overall=overall,
        dimensions=tuple(dimensions),
        verdict=scoring.clarity_verdict(overall, holes, incoherent=bool(incoherent)),
        grade=scoring.clarity_grade(overall),
        dealbreakers=incoherent,
        weaknesses=tuple(d.key for d, _ in sorted(scores, key=urgency) if d.needs)[:1],
    )


def _dropped(criteria: list[str]) -> list[str]:
    if not criteria:
        return []
    return [
        f"{counted(len(criteria), 'quote')} dropped, as not in the documents or not evidence "
        f"(a comment, prompt or unticked box). "
        f"Criteria: {shorten(listed(dict.fromkeys(criteria)), 300)}."
    ]


def _disagreements(findings: Iterable[Finding]) -> list[str]:
    by_criterion: dict[str, list[Finding]] = defaultdict(list)
    for finding in findings:
        by_criterion[finding.criterion].append(finding)
    return [
        f"“{same[0].title}” was answered differently: "
        + listed(f"{f.status} in {f.agent}.{f.dimension}" for f in same)
        + "."
        for same in by_criterion.values()
        if len({finding.status for finding in same}) > 1
    ]


def _passage_hashes(idea: Idea) -> dict[str, str]:
    hashes: dict[str, list[str]] = defaultdict(list)
    for passage in idea.parts:
        hashes[passage.file].append(passage.hash)
    return {file: " ".join(own) for file, own in hashes.items()}

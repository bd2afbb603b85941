"""Phrases that the terminal and the saved report share."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from ideawork.core.agents import CLARITY, TWEAK, VC, agent_named
from ideawork.core.answers import JudgeId
from ideawork.core.evaluation import (
    AgentScore,
    DimensionScore,
    Evaluation,
    Finding,
    Need,
    Quote,
    Step,
)
from ideawork.core.text import counted, listed, plain, unstruck
from ideawork.core.usage import Usage

_CLARITY_GLOSS = {
    "GO": "GO (clear on paper, not validated)",
    "PIVOT PARZIALE": "PIVOT PARZIALE (partial pivot)",
}
_STRONG = 3
_GOOD_POINTS = 4


@dataclass(frozen=True)
class Commands:
    """How to spell a command about this idea so that it works when pasted."""

    idea: str
    prefix: tuple[str, ...] = ("idea",)

    def __call__(self, verb: str, *rest: str) -> str:
        return shlex.join([*self.prefix, *verb.split(), self.idea, *rest])


def short_path(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def judge_name(judge: JudgeId) -> str:
    if judge.offline:
        return "offline estimate"
    if judge.name == "agent":
        return "judged by your coding agent" + (f" ({judge.model})" if judge.model else "")
    if judge.name == "unknown":
        return "judge not recorded"
    if judge.model and judge.name not in judge.model:
        return f"judged by {judge.model} as the {judge.name} judge"
    return f"judged by {judge.model or judge.name}"


def judge_line(judge: JudgeId, destinations: str = "") -> str:
    """Which judge it was, and whether text leaves the machine."""
    if judge.offline:
        return (
            f"offline estimate by the local judge; {destinations or 'no text leaves this machine'}"
        )
    return f"{judge_name(judge)}; {destinations or 'idea sent no text anywhere in this run'}"


def cost(usage: Usage) -> str:
    parts = [
        "price unknown" if usage.dollars is None else f"${usage.dollars:.2f}",
        counted(usage.calls, "call"),
    ]
    if usage.input_tokens:
        cached = 100 * usage.cached_tokens // usage.input_tokens
        parts.append(
            f"{usage.input_tokens:,} tokens in ({cached}% cached), {usage.output_tokens:,} out"
        )
    parts.append(f"{usage.searches} search{'' if usage.searches == 1 else 'es'}")
    return ", ".join([*parts, f"{usage.seconds:.0f} s"] if usage.seconds else parts)


def change(before: float | None, after: float | None) -> str:
    if before is None or after is None:
        return f"{after}"
    return (
        f"{before} → {after} ({round(after - before, 1):+g})"
        if before != after
        else f"{after} (±0)"
    )


def step_task(step: Step) -> str:
    return step.task or " ".join(map(task, step.needs))


def quoted(quote: Quote) -> str:
    """A quote's words without markdown marks, and a table row's cells parted by dots."""
    return re.sub(r"(?: ?\| ?)+", " · ", plain(quote.text) or unstruck(quote.text)).strip(" ·")


def total(agent: AgentScore) -> str:
    if agent.overall is None:
        return "not scored"
    return f"{agent.overall:.1f}/5.0" if agent.key == TWEAK.key else f"{agent.overall}/100"


def out_of_five(score: int | None) -> str:
    return "not scored" if score is None else f"{score}/5"


def verdict(agent: AgentScore, evaluation: Evaluation) -> str:
    """An idea that is too early to score gets no verdict on its worth, only on its clarity."""
    if agent.overall is None:
        return (
            "fill in the canvas" if agent.key == CLARITY.key and not evaluation.canvas_file else ""
        )
    if agent.key == CLARITY.key:
        return f"{agent.grade}, {_CLARITY_GLOSS.get(agent.verdict or '', agent.verdict)}"
    if agent.key != TWEAK.key:
        return ""
    if evaluation.too_early:
        return "no verdict yet"
    if agent.verdict == "GO":
        return "GO: strong, and worth pursuing"
    if agent.verdict == "PIVOT":
        return "PIVOT: promising, with weak areas"
    return "STOP: serious concerns" if agent.overall >= 2 else "STOP: likely not worth pursuing"


def deal_breakers(evaluation: Evaluation) -> list[str]:
    """VC deal-breakers, with those that only lack documents folded into one line."""
    vc = evaluation.agent(VC.key)
    ones = [d for d in vc.dimensions if d.score == 1] if vc and evaluation.deal_breakers else []
    if not any(dimension.needs for dimension in ones):
        return list(evaluation.deal_breakers)
    lines = []
    if weak := [d.title for d in ones if d.documented]:
        lines.append(f"{listed(weak)} scored 1/5: documented but weak")
    if unwritten := [d.title for d in ones if not d.documented]:
        if len(unwritten) > 4:
            unwritten[3:] = [f"{len(unwritten) - 3} more"]
        lines.append(f"not documented yet: {listed(unwritten)}")
    return lines


def weakest(evaluation: Evaluation) -> tuple[AgentScore, DimensionScore] | None:
    named = evaluation.weakest
    agent = evaluation.agent(named.agent) if named else None
    dimension = agent.dimension(named.dimension) if agent and named else None
    return (agent, dimension) if agent and dimension else None


def address(agent: AgentScore, dimension: DimensionScore) -> str:
    return f"{agent_named(agent.key).filter}.{dimension.key}"


def deciding_quote(evaluation: Evaluation, agent: str, dimension: DimensionScore) -> Quote | None:
    """The sentence that holds a score down, or else the one that lifted it this far."""
    findings = [f for f in evaluation.findings_for(agent, dimension.key) if f.quotes]
    needed = {need.criterion for need in dimension.needs}
    blocking = [finding for finding in findings if finding.criterion in needed]
    held = [f for f in findings if f.status == "PASS" and (f.level or 0) <= (dimension.score or 0)]
    chosen = blocking or held[::-1]
    return chosen[0].quotes[0] if chosen else None


def good_points(evaluation: Evaluation) -> list[Finding]:
    """The best that the documents already show, each from a different sentence if there is one."""
    passed = {f.criterion: f for f in evaluation.findings if f.status == "PASS" and f.level}
    basics = ("problem_stated", "segment_named", "product_described")
    ranked = sorted(passed.values(), key=lambda f: (f.criterion not in basics, -(f.level or 0)))
    chosen: list[Finding] = []
    for finding in ranked:
        if finding.criterion in basics or all(finding.quotes[0] != f.quotes[0] for f in chosen):
            chosen.append(finding)
    return chosen[:_GOOD_POINTS]


def task(need: Need) -> str:
    """What to do about a need: write it down if saying it is enough, or else go and find out."""
    if need.kind == "observed" or need.answered:
        return f"{need.test} Pass mark: {need.pass_mark}."
    return f"Answer in {need.document}: {need.question}"


def next_move(evaluation: Evaluation, command: Commands) -> str:
    """Write what is missing, test what is only claimed, or else sum up a strong case."""
    again, found = f"`{command('evaluate')}`", weakest(evaluation)
    if evaluation.partial and evaluation.judge.name != "agent":
        return f"run {again} again to finish the unscored dimensions."
    if evaluation.partial:
        return f"complete the answers, then run `{command('agent answer', 'FILE')}`."
    refuted = sum(hypothesis.status == "refuted" for hypothesis in evaluation.hypotheses)
    if evaluation.too_early:
        return f"write down your answers to the questions above, then run {again}."
    if found is None:
        return f"`{command('clarity')}` says what to sharpen on the canvas."
    _, dimension = found
    if not dimension.needs or (dimension.score or 0) > _STRONG:
        return f"it is strong throughout; `{command('show')}` prints the whole case."
    need = dimension.needs[0]
    if evaluation.deal_breakers and refuted > max(2, len(evaluation.hypotheses) / 2):
        return (
            "most of your assumptions were refuted, so change the idea or stop. "
            "A well-founded stop is a good outcome."
        )
    if not dimension.documented or not (need.answered or need.kind == "observed"):
        return f"add what is missing to {need.document}, then run {again}."
    return f"test it. {need.test} Record the result, then run {again}."

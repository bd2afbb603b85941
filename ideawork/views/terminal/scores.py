"""An evaluation in brief: a line for each dimension, and TweakIdea's next steps."""

from ideawork.core.agents import CLARITY
from ideawork.core.evaluation import AgentScore, DimensionScore, Evaluation
from ideawork.core.result import Result
from ideawork.core.text import listed
from ideawork.views import clarity, wording
from ideawork.views.terminal import details, summary
from ideawork.views.terminal.research import print_competitors
from ideawork.views.terminal.screen import Screen, padded, tone

TITLE_WIDTH = 29


def print_evaluation(
    screen: Screen, result: Result, command: wording.Commands, *, full: bool
) -> None:
    evaluation = result.evaluation
    print_opening(screen, result)
    if evaluation.too_early:
        _too_early(screen, evaluation)
    if full or not evaluation.too_early:
        for agent in evaluation.agents:
            _agent(screen, evaluation, agent, full and bool(evaluation.findings))
    if full:
        details.print_assumptions(screen, evaluation)
    print_competitors(screen, evaluation.competitors)
    if evaluation.summary:
        screen.heading("In short")
        screen.say(evaluation.summary)
    print_notes(screen, evaluation)
    summary.print_summary(screen, result, command)


def print_opening(screen: Screen, result: Result) -> None:
    evaluation = result.evaluation
    # Before any text was sent, this line was already put on the same screen.
    if not (result.destinations and screen.is_shared_with_stderr):
        screen.whole(
            (evaluation.idea, "bold"),
            f": {wording.judge_line(evaluation.judge, result.destinations)}",
        )
    if result.stale:
        screen.say(
            ("Stale: the documents or rubrics have changed since this evaluation.", "yellow")
        )


def print_notes(screen: Screen, evaluation: Evaluation) -> None:
    notes = list(evaluation.notes)
    if evaluation.partial:
        notes.append("Partial: each total rests on the dimensions that were scored.")
    if notes:
        screen.blank()
    for note in notes:
        screen.say(note, lead=("Note: ", "yellow"))


def _too_early(screen: Screen, evaluation: Evaluation) -> None:
    screen.heading(
        "Too early to score.",
        " Most of what an investor would ask is not written down yet, "
        "which is no verdict on the idea.",
    )
    good = wording.good_points(evaluation)
    if good:
        screen.heading("Already good")
    for quote in dict.fromkeys(finding.quotes[0] for finding in good):
        titles = listed(finding.title for finding in good if finding.quotes[0] == quote)
        screen.say(titles[0].upper() + titles[1:], lead=("  ✓ ", "green"))
        screen.quote(quote, indent=4, lines=2)
    screen.heading("The three questions most worth answering")
    for number, need in enumerate(evaluation.questions, 1):
        screen.say(need.question, lead=f"  {number}. ")
        shape = " For example: " + "; ".join(need.lines) if need.lines else ""
        screen.say((f"Answer in {need.document}.{shape}", "dim"), lead=" " * 5)


def _agent(screen: Screen, evaluation: Evaluation, agent: AgentScore, full: bool) -> None:
    screen.blank()
    title = padded(agent.title, TITLE_WIDTH + 2)
    screen.row((title + wording.total(agent), "bold"), "  ", wording.verdict(agent, evaluation))
    if agent.key == CLARITY.key and agent.overall is None:
        screen.say(clarity.summary(evaluation), lead="  ")
        return
    for dimension in agent.dimensions:
        _dimension(screen, dimension, 100 if agent.key == CLARITY.key else 5)
    if agent.steps:
        _steps(screen, agent)
    for dimension in agent.dimensions if full else ():
        details.print_dimension(screen, evaluation, agent, dimension)


def _dimension(screen: Screen, dimension: DimensionScore, scale: int) -> None:
    title, score = "  " + padded(dimension.title, TITLE_WIDTH), dimension.score
    if score is None:
        screen.row(title, ("not scored", "dim"))
        return
    filled = max(0, min(5, (5 * score + scale // 2) // scale))
    figure = f" {score:>3}" if scale == 100 else f" {score}"
    if scale == 5:
        figure += f"→{dimension.potential}" if (dimension.potential or 0) > score else "  "
    needs = f"needs {dimension.needs[0].title}" if dimension.needs else ""
    note = dimension.label if scale == 5 else "" if dimension.documented else "the box is empty"
    colour = tone(score / scale if dimension.documented else None)
    screen.row(
        title,
        ("●" * filled, colour),
        ("○" * (5 - filled), "dim"),
        (figure, colour),
        " ",
        note or (needs, "dim"),
    )


def _steps(screen: Screen, agent: AgentScore) -> None:
    screen.blank()
    for label, keys in (("Strongest", agent.strengths), ("Weakest", agent.weaknesses)):
        titles = (d.title for key in keys if (d := agent.dimension(key)))
        screen.say(listed(titles) or "none", lead=(f"  {label:<11}", "bold"))
    if agent.potential != agent.overall:
        text = f"{agent.potential:.1f}/5.0, if the open claims (marked →) are confirmed"
        screen.say(text, lead=(f"  {'Potential':<11}", "bold"))
    screen.say(("Next steps", "bold"), lead="  ")
    for number, step in enumerate(agent.steps, 1):
        title = next(d.title for d in agent.dimensions if d.key == step.dimension)
        gain = f"{title} {step.score} → {step.target} (+{step.uplift:.2f}). "
        screen.say((gain, "green"), wording.step_task(step), lead=f"  {number}. ")
